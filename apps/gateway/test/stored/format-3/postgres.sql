--
-- PostgreSQL database dump
--

\restrict CqTVVq8GzFhv0Uy1LMm7BlI2f8uZQ7huly46Mnc0ieM0wfyZxedYR4pePWwICco

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: carts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.carts (
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at bigint NOT NULL,
    group_key text,
    due_at bigint,
    purge_at bigint,
    body text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: checkouts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkouts (
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at bigint NOT NULL,
    group_key text,
    due_at bigint,
    purge_at bigint,
    body text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: daily_sales; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_sales (
    day text NOT NULL COLLATE pg_catalog."C",
    platform text NOT NULL COLLATE pg_catalog."C",
    transport text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    revenue numeric NOT NULL,
    refunded numeric NOT NULL,
    orders bigint NOT NULL
);


--
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at bigint NOT NULL,
    group_key text,
    due_at bigint,
    purge_at bigint,
    body text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: notes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notes (
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at bigint NOT NULL,
    group_key text,
    due_at bigint,
    purge_at bigint,
    body text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: order_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.order_entries (
    day text NOT NULL COLLATE pg_catalog."C",
    platform text NOT NULL COLLATE pg_catalog."C",
    transport text NOT NULL COLLATE pg_catalog."C",
    revenue bigint NOT NULL,
    refunded bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    terms text NOT NULL,
    currency text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: order_terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.order_terms (
    term bigint NOT NULL,
    created_at bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: orders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.orders (
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at bigint NOT NULL,
    group_key text,
    due_at bigint,
    purge_at bigint,
    body text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at bigint NOT NULL,
    group_key text,
    due_at bigint,
    purge_at bigint,
    body text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: schema_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_versions (
    owner text NOT NULL,
    version integer NOT NULL
);


--
-- Name: shop_catalog; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_catalog (
    id integer NOT NULL,
    live integer NOT NULL,
    latest integer NOT NULL,
    origin text,
    currency text,
    stock_figure text
);


--
-- Name: shop_categories; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_categories (
    generation integer NOT NULL,
    product_number integer NOT NULL,
    category_key text NOT NULL
);


--
-- Name: shop_counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_counters (
    name text NOT NULL,
    value bigint NOT NULL
);


--
-- Name: shop_discount_uses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_discount_uses (
    id text NOT NULL,
    uses bigint NOT NULL
);


--
-- Name: shop_generations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_generations (
    generation integer NOT NULL
);


--
-- Name: shop_orders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_orders (
    id text NOT NULL,
    number bigint NOT NULL,
    reservation_key text NOT NULL,
    buyer_key text,
    body text NOT NULL,
    receipt text,
    created_at bigint NOT NULL,
    paid_at bigint,
    cancelled_at bigint,
    unsent text,
    is_refunded integer DEFAULT 0 NOT NULL,
    revision_read integer DEFAULT 1 NOT NULL
);


--
-- Name: shop_prices; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_prices (
    generation integer NOT NULL,
    product_number integer NOT NULL,
    currency text NOT NULL,
    "position" integer NOT NULL,
    price bigint NOT NULL
);


--
-- Name: shop_products; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_products (
    generation integer NOT NULL,
    number integer NOT NULL,
    id text NOT NULL,
    "position" integer NOT NULL,
    body text NOT NULL
);


--
-- Name: shop_reservations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_reservations (
    key text NOT NULL,
    state text NOT NULL,
    holds text NOT NULL,
    redemptions text NOT NULL,
    refusal text,
    created_at bigint NOT NULL
);


--
-- Name: shop_search_1; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_search_1 (
    number integer NOT NULL,
    title text NOT NULL,
    labels text NOT NULL,
    description text NOT NULL,
    keys text[] NOT NULL
);


--
-- Name: shop_stock; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_stock (
    item_id text NOT NULL COLLATE pg_catalog."C",
    listed bigint,
    on_hand bigint,
    held bigint NOT NULL,
    shared_id text COLLATE pg_catalog."C",
    shelf bigint,
    owed bigint DEFAULT 0 NOT NULL,
    filed bigint,
    is_counted integer DEFAULT 0 NOT NULL
);


--
-- Name: shop_stock_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_stock_keys (
    key text NOT NULL,
    fingerprint text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: shop_variants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_variants (
    generation integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    product_number integer NOT NULL,
    "position" integer NOT NULL,
    body text NOT NULL,
    price bigint NOT NULL,
    sale_price bigint,
    sale_starts_at bigint,
    sale_ends_at bigint,
    stock bigint,
    stock_id text COLLATE pg_catalog."C"
);


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.tallies (
    key text NOT NULL,
    count bigint NOT NULL,
    ends_at bigint NOT NULL
);


--
-- Data for Name: carts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.carts (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
cart_A3StKPNsI0H289uzZKR52g	1	1798688727101	\N	\N	1801280727101	{"id":"cart_A3StKPNsI0H289uzZKR52g","revision":1,"createdAt":1798688727101,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"fIGZ1rnhGm8t09x7wPytHA","contents":{"extensions":{},"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"linesIssued":1},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"groups":[],"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":2,"title":"Desk lamp","unitPrice":3500,"subtotal":7000,"requiresShipping":true,"taxShares":[]}],"groups":[{"options":[],"id":"shipping","method":"shipping","lineIds":["li_1"],"taxShares":[]}],"fees":[],"taxes":[],"total":7000},"expiresAt":1801280727101,"purgeAt":1801280727101}
\.


--
-- Data for Name: checkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkouts (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
chk_Dq2hZuK4SlRJ2ROCSy4QNg	9	1798688727101	\N	\N	1806464727101	{"phase":"completed","expiresAt":1798710327101,"purgeAt":1806464727101,"id":"chk_Dq2hZuK4SlRJ2ROCSy4QNg","revision":9,"createdAt":1798688727101,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"R5WCNoj2MQIg93anH4IqgA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"linesIssued":2,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"discountCodes":["ONCE"],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[720]},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[135]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]},{"options":[],"id":"digital","method":"none","lineIds":["li_2"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":855,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9805,"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"shownTotal":{"total":9805,"currency":"USD"},"order":{"id":"ord_Cu4RmAKAP1QfXVnjZQyjew","label":"#1001","secret":"l8zUgSukcKNneZY9S4mnqw"}}
chk_Q1C8DHeYaRfVmAuX3XrdwA	1	1798688727101	\N	\N	1799315127101	{"phase":"open","expiresAt":1798710327101,"purgeAt":1799315127101,"id":"chk_Q1C8DHeYaRfVmAuX3XrdwA","revision":1,"createdAt":1798688727101,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"5my-pJxjMucbm7uKJtkl7w","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[800]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":800,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9200}}
chk_bumEkGgnCAZSoH_DfPVAZw	7	1798688727101	\N	1798688728101	\N	{"phase":"completing","expiresAt":1798710327101,"id":"chk_bumEkGgnCAZSoH_DfPVAZw","revision":7,"createdAt":1798688727101,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"SXjTYH1fvZ_2_mgLNpGLHA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[800]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":800,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9200},"shownTotal":{"total":9200,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_bumEkGgnCAZSoH_DfPVAZw.NIVIAzyvy2imNvmt-WDmNQ","payments":[{"key":"chk_bumEkGgnCAZSoH_DfPVAZw.NIVIAzyvy2imNvmt-WDmNQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":9200,"currency":"USD","reference":"sandbox_tyoAY4BgjqRlwQGwnGbzQQ"}],"reached":"placed","stalls":0,"placed":{"id":"sale_01272a7cf8356f958bc1972af5255966","label":"#1002"}},"dueAt":1798688728101}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, currency, revenue, refunded, orders) FROM stdin;
2026-12-31	https://platform.example/profile	rest	USD	9805	500	1
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
5jOaW_kSIEqAdIVv_89FnysfQ-YBcicSDlI9ovkTcK0	2	1798688727101	\N	\N	1798861527101	{"id":"5jOaW_kSIEqAdIVv_89FnysfQ-YBcicSDlI9ovkTcK0","revision":2,"createdAt":1798688727101,"fingerprints":{"input":"vt6cxnqPBGuPrrIBIJmxOV6iCykQVqllrK_CWNKqwr4","bytes":"zxahGJVwCOWakIVz8QV_KakD7vHnlf1BomKfbNSZXAo"},"purgeAt":1798861527101,"outcome":{"status":"success","body":{"id":"chk_Dq2hZuK4SlRJ2ROCSy4QNg","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"print","title":"Signed print","price":8000},"quantity":1,"totals":[{"type":"subtotal","amount":8000},{"type":"items_discount","amount":-800},{"type":"total","amount":7200}]},{"id":"li_2","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"items_discount","amount":-150},{"type":"total","amount":1350}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":9500},{"type":"items_discount","display_text":"Once","amount":-950},{"type":"fulfillment","display_text":"Shipping","amount":400},{"type":"tax","display_text":"Tax","amount":855,"lines":[{"display_text":"Tax 10%","amount":855}]},{"type":"total","display_text":"Total","amount":9805}],"fulfillment":{"methods":[{"id":"method_1","type":"shipping","line_item_ids":["li_1"],"destinations":[{"type":"shipping_address","id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"selected_destination_id":"dest_1","groups":[{"id":"group_1","line_item_ids":["li_1"],"options":[{"id":"ground","title":"Ground","totals":[{"type":"total","amount":400}]}],"selected_option_id":"ground"}]}]},"discounts":{"codes":["ONCE"],"applied":[{"code":"ONCE","title":"Once","amount":950,"method":"across","priority":1,"allocations":[{"path":"$.line_items[0]","amount":800},{"path":"$.line_items[1]","amount":150}]}]},"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_Cu4RmAKAP1QfXVnjZQyjew","label":"#1001","permalink_url":"http://127.0.0.1/order/ord_Cu4RmAKAP1QfXVnjZQyjew/l8zUgSukcKNneZY9S4mnqw"}}}}
b-dWcy99u-Vsc07Q90BFii50pOPDPJ9zPj09i8m2g8o	2	1798688727101	\N	\N	1798861527101	{"id":"b-dWcy99u-Vsc07Q90BFii50pOPDPJ9zPj09i8m2g8o","revision":2,"createdAt":1798688727101,"fingerprints":{"input":"gwtdoNAbNVjnlx2yHZp7rG3QY7Et9moLEEYz1dD_3lQ","bytes":"ksWJNlCFPTYZcfJKmOXmaIiWuxNn3sbZw-rdYB3SZFk"},"purgeAt":1798861527101}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	2	1798688727101	\N	\N	\N	{"id":"gateway:signing-keys","revision":2,"createdAt":1798688727101,"value":[{"retiresAt":1799293837101,"kid":"RUPqZpGTB3g_mztkDYrsAx6QQFY0bDWASVP-o-RE9cg","material":"pnpflwkE7CBunGTh.vJhujNGZMZ2Z2EPj0htG9C_wBAfGMk1-Ox81GfFlUFYmcugTWZBVlC1yOsa09bo-VqUIBgEx4eEgA5AtybNu4104EfNXd3IHOEP_AoBvDiotrluAvH4xJS7ou097etQY4Fa1PthkQRKLeZZ3pUQXh24F0VUmMdKKgU_3XM4Uygr9PBeFiKHxkGzdsA1QkIk1gMENPLgiIVKjLk0LrEF6Xw7Jtnxrn5_X2U8j6DkDqG36eqe1ZrupDHBa54VOlupJnbvj_65ruLY9BWwj94xiJBGSfaO7O6_SrNCXYp6LIxJ0gOSs.Qp3wLwZek-YnA_AvtNxPxg","createdAt":1798688727101,"signsFrom":1798688727101},{"kid":"0RGZxbkITSMH79jAqhuElkRblCKI-OkuTHVMVd59E-M","material":"rnBScWOKuWCyMmQC.EpOTOFQf_FUnwkd2Yiy9cXGGo1Pz1i1UXWPUFEJx5IDZQHplQPUUn724FlDnlo8k8zKrryfkTTONYlbcf2uvCNaMCbRXs9LuvFcZMpe-e6P9GTu8hgLfe8F1aSN07wZbVLPabvx-z-38PJhnZPmU1sCbdKt9LLSiXb4CO8s3LwgIsnJ1fc9PAoJUwij4acNUwgVwZNENO7awJfsayQCJ6AwO8FBUtL9oNqOC6zBQoO-XW4i6bc-ZE7hfDy0n9KqFQKRqYXk4_31GfK35ksAOBbJKzfKbiWa2D5hW4u6Bh5NjVnc-.upEnQdh0WammarQElt7uQw","createdAt":1798688727101,"signsFrom":1798689037101}]}
sandbox:chk_Dq2hZuK4SlRJ2ROCSy4QNg.Y9r7jtkvj0MgtCQhcfG4Mw	3	1798688727101	\N	\N	\N	{"id":"sandbox:chk_Dq2hZuK4SlRJ2ROCSy4QNg.Y9r7jtkvj0MgtCQhcfG4Mw","revision":3,"createdAt":1798688727101,"value":{"amount":9805,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_3JjjKeiwDxlDVW1sfh3A9A"},"state":"captured","refunds":{"adj_gmAn1jg-Qvj_CLLS6Y2eTg":500}}}
audit:aud_TF8j6rXpYEOeZeWc4hrbaQ	2	1798688727101	audit	\N	1861760727101	{"id":"audit:aud_TF8j6rXpYEOeZeWc4hrbaQ","revision":2,"createdAt":1798688727101,"group":"audit","purgeAt":1861760727101,"value":{"action":"order.ship","target":"ord_Cu4RmAKAP1QfXVnjZQyjew","via":"api","address":"127.0.0.1","request_id":"55261ef1-3c2a-40a3-aa59-259543bc496e","outcome":"done"}}
audit:aud_AGd_Zo1DrnwYDfDXCLbAXA	2	1798688727101	audit	\N	1861760727101	{"id":"audit:aud_AGd_Zo1DrnwYDfDXCLbAXA","revision":2,"createdAt":1798688727101,"group":"audit","purgeAt":1861760727101,"value":{"action":"order.refund","target":"ord_Cu4RmAKAP1QfXVnjZQyjew","details":{"amount":500,"currency":"USD"},"via":"api","address":"127.0.0.1","request_id":"de48fff6-1de5-4b6e-8974-3057689916c8","outcome":"done"}}
sandbox:chk_bumEkGgnCAZSoH_DfPVAZw.NIVIAzyvy2imNvmt-WDmNQ	1	1798688727101	\N	\N	\N	{"id":"sandbox:chk_bumEkGgnCAZSoH_DfPVAZw.NIVIAzyvy2imNvmt-WDmNQ","revision":1,"createdAt":1798688727101,"value":{"amount":9200,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_tyoAY4BgjqRlwQGwnGbzQQ"},"state":"open"}}
audit:aud_FdkwcjI8TNCB5Udj3QoYPg	2	1798688727101	audit	\N	1861760727101	{"id":"audit:aud_FdkwcjI8TNCB5Udj3QoYPg","revision":2,"createdAt":1798688727101,"group":"audit","purgeAt":1861760727101,"value":{"action":"stock.change","details":{"count":1,"items":[{"id":"lamp","add":5}]},"via":"api","address":"127.0.0.1","request_id":"47417df1-5161-4525-a3f3-61c45e072e86","outcome":"done"}}
audit:aud_iU2oEs3og2rlc--zWatTIg	2	1798688727101	audit	\N	1861760727101	{"id":"audit:aud_iU2oEs3og2rlc--zWatTIg","revision":2,"createdAt":1798688727101,"group":"audit","purgeAt":1861760727101,"value":{"action":"key.rotate","details":{"grace_seconds":604800},"via":"api","address":"127.0.0.1","request_id":"11027748-6bb4-47c3-8847-7885227968d6","outcome":"done"}}
audit:aud_4wiCPWzpwPgDyRtCsFLmhA	2	1798688727101	audit	\N	1861760727101	{"id":"audit:aud_4wiCPWzpwPgDyRtCsFLmhA","revision":2,"createdAt":1798688727101,"group":"audit","purgeAt":1861760727101,"value":{"action":"stock.change","details":{"count":1,"items":[{"id":"lamp","add":5}]},"via":"api","address":"127.0.0.1","request_id":"6988a9e8-262c-4719-9afc-621f43afe067","outcome":"repeated"}}
insight:day:2026-12-31	1	1798675200000	insight:days	\N	1833321600000	{"id":"insight:day:2026-12-31","revision":1,"createdAt":1798675200000,"group":"insight:days","purgeAt":1833321600000,"value":{"platforms":[{"platform":"https://platform.example/profile","proof":"registered","transports":{"rest":{"searches":1,"carts":1,"checkouts":3}}}],"reasons":[]}}
insight:platforms	1	1798688727101	\N	\N	\N	{"id":"insight:platforms","revision":1,"createdAt":1798688727101,"value":[{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","calls":13,"firstAt":1798688727101,"lastAt":1798688727101,"capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"],"transports":["rest"]}]}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2026-12-31	https://platform.example/profile	rest	9805	500	ord_Cu4RmAKAP1QfXVnjZQyjew	1798688727101	[155348354996927,279719944104686,213820105981840,136167756086244,104190566823807,107393582181429,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
26582139015943	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
49944472902968	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
88890134272094	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
100259595167904	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
104190566823807	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
107393582181429	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
117012728208438	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
120658770579673	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
136167756086244	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
155348354996927	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
163862553814586	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
175401372584012	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
213820105981840	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
226565634438534	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
255196137584871	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
279719944104686	1798688727101	ord_Cu4RmAKAP1QfXVnjZQyjew
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
ord_Cu4RmAKAP1QfXVnjZQyjew	4	1798688727101	1001	\N	\N	{"id":"ord_Cu4RmAKAP1QfXVnjZQyjew","revision":4,"createdAt":1798688727101,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"l8zUgSukcKNneZY9S4mnqw","group":"1001","checkoutId":"chk_Dq2hZuK4SlRJ2ROCSy4QNg","shopOrderId":"sale_71e2e380f59e45e5607b8ba1877089f2","label":"#1001","transport":"rest","context":{"currency":"USD","language":"en"},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[720]},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[135]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]},{"options":[],"id":"digital","method":"none","lineIds":["li_2"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":855,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9805,"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"payments":[{"key":"chk_Dq2hZuK4SlRJ2ROCSy4QNg.Y9r7jtkvj0MgtCQhcfG4Mw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":9805,"currency":"USD","reference":"sandbox_3JjjKeiwDxlDVW1sfh3A9A","captured":true}],"events":[{"id":"ship_CUBQSP_eTJO7DubSmkxgIw","type":"shipped","occurred_at":"2026-12-31T03:45:27.101Z","line_items":[{"id":"li_1","quantity":1}],"carrier":"UPS","tracking_number":"1Z999","tracking_url":"https://carrier.example/1Z999"}],"adjustments":[{"id":"adj_gmAn1jg-Qvj_CLLS6Y2eTg","type":"refund","occurred_at":"2026-12-31T03:45:27.101Z","status":"completed","totals":[{"type":"total","amount":-500}],"paymentKey":"chk_Dq2hZuK4SlRJ2ROCSy4QNg.Y9r7jtkvj0MgtCQhcfG4Mw"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"webhooksSent":3,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"announced":["ship_CUBQSP_eTJO7DubSmkxgIw","adj_gmAn1jg-Qvj_CLLS6Y2eTg"]}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
evt_ord_Cu4RmAKAP1QfXVnjZQyjew_1	3	1798688727101	vN-JhudapAD_UwbL5drjs-cfLBdZi0HVy5XJGz8Cqz4	1798688729253	\N	{"id":"evt_ord_Cu4RmAKAP1QfXVnjZQyjew_1","orderId":"ord_Cu4RmAKAP1QfXVnjZQyjew","sequence":1,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"ord_Cu4RmAKAP1QfXVnjZQyjew","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_Cu4RmAKAP1QfXVnjZQyjew\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_Dq2hZuK4SlRJ2ROCSy4QNg\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_Cu4RmAKAP1QfXVnjZQyjew/l8zUgSukcKNneZY9S4mnqw\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"processing\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":855}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"vN-JhudapAD_UwbL5drjs-cfLBdZi0HVy5XJGz8Cqz4","revision":3,"createdAt":1798688727101,"state":"pending","group":"vN-JhudapAD_UwbL5drjs-cfLBdZi0HVy5XJGz8Cqz4","dueAt":1798688729253,"attempts":1,"giveUpAt":1798947927101,"lastError":"The receiver answered HTTP 500."}
mail_ord_Cu4RmAKAP1QfXVnjZQyjew	3	1798688727101	delivered	\N	1801280727101	{"id":"mail_ord_Cu4RmAKAP1QfXVnjZQyjew","orderId":"ord_Cu4RmAKAP1QfXVnjZQyjew","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1001 from Stored Shop","text":"Thank you for your order #1001 from Stored Shop.\\n\\n1 × Signed print: $80.00\\n1 × Display typeface: $15.00\\n\\nSubtotal: $95.00\\nOnce: -$9.50\\nShipping: $4.00\\nTax: $8.55\\n· Tax 10%: $8.55\\nTotal: $98.05\\n\\nShipping to:\\n12 Harbor Road\\nMonterey, CA 93940\\nUnited States\\nGround\\n· 1 × Signed print\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_Cu4RmAKAP1QfXVnjZQyjew/l8zUgSukcKNneZY9S4mnqw\\n"},"receiver":"email","revision":3,"createdAt":1798688727101,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798947927101,"purgeAt":1801280727101}
evt_ord_Cu4RmAKAP1QfXVnjZQyjew_2	2	1798688727101	vN-JhudapAD_UwbL5drjs-cfLBdZi0HVy5XJGz8Cqz4	1798688731253	\N	{"id":"evt_ord_Cu4RmAKAP1QfXVnjZQyjew_2","orderId":"ord_Cu4RmAKAP1QfXVnjZQyjew","sequence":2,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"ship_CUBQSP_eTJO7DubSmkxgIw","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_Cu4RmAKAP1QfXVnjZQyjew\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_Dq2hZuK4SlRJ2ROCSy4QNg\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_Cu4RmAKAP1QfXVnjZQyjew/l8zUgSukcKNneZY9S4mnqw\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_CUBQSP_eTJO7DubSmkxgIw\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2026-12-31T03:45:27.101Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":855}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"vN-JhudapAD_UwbL5drjs-cfLBdZi0HVy5XJGz8Cqz4","revision":2,"createdAt":1798688727101,"state":"pending","group":"vN-JhudapAD_UwbL5drjs-cfLBdZi0HVy5XJGz8Cqz4","dueAt":1798688731253,"attempts":0,"giveUpAt":1798947927101}
evt_ord_Cu4RmAKAP1QfXVnjZQyjew_3	2	1798688727101	vN-JhudapAD_UwbL5drjs-cfLBdZi0HVy5XJGz8Cqz4	1798688733253	\N	{"id":"evt_ord_Cu4RmAKAP1QfXVnjZQyjew_3","orderId":"ord_Cu4RmAKAP1QfXVnjZQyjew","sequence":3,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"adj_gmAn1jg-Qvj_CLLS6Y2eTg","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_Cu4RmAKAP1QfXVnjZQyjew\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_Dq2hZuK4SlRJ2ROCSy4QNg\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_Cu4RmAKAP1QfXVnjZQyjew/l8zUgSukcKNneZY9S4mnqw\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_CUBQSP_eTJO7DubSmkxgIw\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2026-12-31T03:45:27.101Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[{\\"id\\":\\"adj_gmAn1jg-Qvj_CLLS6Y2eTg\\",\\"type\\":\\"refund\\",\\"occurred_at\\":\\"2026-12-31T03:45:27.101Z\\",\\"status\\":\\"completed\\",\\"totals\\":[{\\"type\\":\\"total\\",\\"amount\\":-500}]}],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":855}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"vN-JhudapAD_UwbL5drjs-cfLBdZi0HVy5XJGz8Cqz4","revision":2,"createdAt":1798688727101,"state":"pending","group":"vN-JhudapAD_UwbL5drjs-cfLBdZi0HVy5XJGz8Cqz4","dueAt":1798688733253,"attempts":0,"giveUpAt":1798947927101}
\.


--
-- Data for Name: schema_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_versions (owner, version) FROM stdin;
store	3
shop	3
\.


--
-- Data for Name: shop_catalog; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_catalog (id, live, latest, origin, currency, stock_figure) FROM stdin;
1	1	1	{"currency":"USD","fingerprint":"2d9889917b35a6d7496e6faaf2f0184a9bfa34aeea99604e49df38d2d7c4957d","reading":{"version":3,"skipped":[],"notes":[]},"traits":{"taxClasses":[],"shippingClasses":[],"currencies":[],"weightless":{"count":2,"itemId":"lamp"}},"endsWithLineBreak":true}	USD	\N
\.


--
-- Data for Name: shop_categories; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_categories (generation, product_number, category_key) FROM stdin;
1	0	lighting
1	1	art
1	2	downloads
\.


--
-- Data for Name: shop_counters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_counters (name, value) FROM stdin;
orders	1002
\.


--
-- Data for Name: shop_discount_uses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_discount_uses (id, uses) FROM stdin;
code ONCE	1
\.


--
-- Data for Name: shop_generations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_generations (generation) FROM stdin;
1
\.


--
-- Data for Name: shop_orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_orders (id, number, reservation_key, buyer_key, body, receipt, created_at, paid_at, cancelled_at, unsent, is_refunded, revision_read) FROM stdin;
sale_71e2e380f59e45e5607b8ba1877089f2	1001	chk_Dq2hZuK4SlRJ2ROCSy4QNg.Y9r7jtkvj0MgtCQhcfG4Mw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[720]},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[135]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]},{"options":[],"id":"digital","method":"none","lineIds":["li_2"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"fees":[],"taxes":[{"amount":855,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9805,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]}}	[{"handlerId":"sandbox","reference":"sandbox_3JjjKeiwDxlDVW1sfh3A9A","amount":9805,"currency":"USD"}]	1798688728175	1798688728184	\N	[{"itemId":"font","quantity":1}]	0	4
sale_01272a7cf8356f958bc1972af5255966	1002	chk_bumEkGgnCAZSoH_DfPVAZw.NIVIAzyvy2imNvmt-WDmNQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[800]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":800,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9200,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798688728390	\N	\N	[{"itemId":"print","quantity":1}]	0	1
\.


--
-- Data for Name: shop_prices; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_prices (generation, product_number, currency, "position", price) FROM stdin;
\.


--
-- Data for Name: shop_products; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_products (generation, number, id, "position", body) FROM stdin;
1	0	lamp	0	{"id":"lamp","title":"Desk lamp","description":"A brass lamp with a linen shade","categories":["Lighting"],"tags":[],"imageUrls":[]}
1	1	print	1	{"id":"print","title":"Signed print","description":"One of three","categories":["Art"],"tags":[],"imageUrls":[]}
1	2	font	2	{"id":"font","title":"Display typeface","description":"A desktop licence","categories":["Downloads"],"tags":[],"imageUrls":[]}
\.


--
-- Data for Name: shop_reservations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_reservations (key, state, holds, redemptions, refusal, created_at) FROM stdin;
chk_Dq2hZuK4SlRJ2ROCSy4QNg.Y9r7jtkvj0MgtCQhcfG4Mw	ordered	[{"itemId":"font","quantity":1},{"itemId":"print","quantity":1}]	[{"id":"code ONCE","title":"Once","limit":1}]	\N	1798688727101
chk_bumEkGgnCAZSoH_DfPVAZw.NIVIAzyvy2imNvmt-WDmNQ	ordered	[{"itemId":"print","quantity":1}]	[]	\N	1798688727101
\.


--
-- Data for Name: shop_search_1; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_search_1 (number, title, labels, description, keys) FROM stdin;
0	desk lamp	light	a brass lamp with a linen shade	{0desk,0lamp,1light,2a,2brass,2lamp,2with,2linen,2shade}
1	sign print	art	on of three	{0sign,0print,1art,2on,2of,2three}
2	displai typefac	download	a desktop licenc	{0displai,0typefac,1download,2a,2desktop,2licenc}
\.


--
-- Data for Name: shop_stock; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_stock (item_id, listed, on_hand, held, shared_id, shelf, owed, filed, is_counted) FROM stdin;
font	\N	\N	0	\N	\N	1	\N	0
lamp	10	15	0	\N	15	0	10	1
print	3	1	0	\N	3	1	3	1
\.


--
-- Data for Name: shop_stock_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_stock_keys (key, fingerprint, created_at) FROM stdin;
9ylTYXxDmRPV8PwyaM5imz-2YXM8GMkJr26NiGyvQoE	PIwdSseLqCosBiJAhMbETttd4eqHcTedyj3BhJl0Akc	1798688727101
\.


--
-- Data for Name: shop_variants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_variants (generation, id, product_number, "position", body, price, sale_price, sale_starts_at, sale_ends_at, stock, stock_id) FROM stdin;
1	lamp	0	0	{"id":"lamp","options":[],"price":3500,"stock":10,"requiresShipping":true,"taxable":true}	3500	\N	\N	\N	10	\N
1	print	1	0	{"id":"print","options":[],"price":8000,"stock":3,"requiresShipping":true,"taxable":true}	8000	\N	\N	\N	3	\N
1	font	2	0	{"id":"font","options":[],"price":1500,"requiresShipping":false,"taxable":true}	1500	\N	\N	\N	\N	\N
\.


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tallies (key, count, ends_at) FROM stdin;
\.


--
-- Name: carts carts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.carts
    ADD CONSTRAINT carts_pkey PRIMARY KEY (id);


--
-- Name: checkouts checkouts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkouts
    ADD CONSTRAINT checkouts_pkey PRIMARY KEY (id);


--
-- Name: daily_sales daily_sales_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_sales
    ADD CONSTRAINT daily_sales_key PRIMARY KEY (day, platform, transport, currency);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (id);


--
-- Name: notes notes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (id);


--
-- Name: order_entries order_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_entries
    ADD CONSTRAINT order_entries_pkey PRIMARY KEY (id);


--
-- Name: order_terms order_terms_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_terms
    ADD CONSTRAINT order_terms_key PRIMARY KEY (term, created_at, id);


--
-- Name: orders orders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: schema_versions schema_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schema_versions
    ADD CONSTRAINT schema_versions_pkey PRIMARY KEY (owner);


--
-- Name: shop_catalog shop_catalog_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_catalog
    ADD CONSTRAINT shop_catalog_pkey PRIMARY KEY (id);


--
-- Name: shop_categories shop_categories_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_categories
    ADD CONSTRAINT shop_categories_key PRIMARY KEY (generation, product_number, category_key);


--
-- Name: shop_counters shop_counters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_counters
    ADD CONSTRAINT shop_counters_pkey PRIMARY KEY (name);


--
-- Name: shop_discount_uses shop_discount_uses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_discount_uses
    ADD CONSTRAINT shop_discount_uses_pkey PRIMARY KEY (id);


--
-- Name: shop_generations shop_generations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_generations
    ADD CONSTRAINT shop_generations_pkey PRIMARY KEY (generation);


--
-- Name: shop_orders shop_orders_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_orders
    ADD CONSTRAINT shop_orders_number_key UNIQUE (number);


--
-- Name: shop_orders shop_orders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_orders
    ADD CONSTRAINT shop_orders_pkey PRIMARY KEY (id);


--
-- Name: shop_orders shop_orders_reservation_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_orders
    ADD CONSTRAINT shop_orders_reservation_key_key UNIQUE (reservation_key);


--
-- Name: shop_prices shop_prices_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_prices
    ADD CONSTRAINT shop_prices_key PRIMARY KEY (generation, product_number, currency, "position");


--
-- Name: shop_products shop_products_id; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_products
    ADD CONSTRAINT shop_products_id UNIQUE (generation, id);


--
-- Name: shop_products shop_products_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_products
    ADD CONSTRAINT shop_products_key PRIMARY KEY (generation, number);


--
-- Name: shop_products shop_products_position; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_products
    ADD CONSTRAINT shop_products_position UNIQUE (generation, "position");


--
-- Name: shop_reservations shop_reservations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_reservations
    ADD CONSTRAINT shop_reservations_pkey PRIMARY KEY (key);


--
-- Name: shop_search_1 shop_search_1_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_search_1
    ADD CONSTRAINT shop_search_1_pkey PRIMARY KEY (number);


--
-- Name: shop_stock_keys shop_stock_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_stock_keys
    ADD CONSTRAINT shop_stock_keys_pkey PRIMARY KEY (key);


--
-- Name: shop_stock shop_stock_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_stock
    ADD CONSTRAINT shop_stock_pkey PRIMARY KEY (item_id);


--
-- Name: shop_variants shop_variants_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_variants
    ADD CONSTRAINT shop_variants_key PRIMARY KEY (generation, id);


--
-- Name: shop_variants shop_variants_position; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_variants
    ADD CONSTRAINT shop_variants_position UNIQUE (generation, product_number, "position");


--
-- Name: tallies tallies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (key);


--
-- Name: carts_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX carts_due_at ON public.carts USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: carts_group_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX carts_group_name ON public.carts USING btree (group_key, created_at, id) WHERE (group_key IS NOT NULL);


--
-- Name: carts_purge_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX carts_purge_at ON public.carts USING btree (purge_at) WHERE (purge_at IS NOT NULL);


--
-- Name: checkouts_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkouts_due_at ON public.checkouts USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: checkouts_group_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkouts_group_name ON public.checkouts USING btree (group_key, created_at, id) WHERE (group_key IS NOT NULL);


--
-- Name: checkouts_purge_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkouts_purge_at ON public.checkouts USING btree (purge_at) WHERE (purge_at IS NOT NULL);


--
-- Name: idempotency_keys_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_due_at ON public.idempotency_keys USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: idempotency_keys_group_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_group_name ON public.idempotency_keys USING btree (group_key, created_at, id) WHERE (group_key IS NOT NULL);


--
-- Name: idempotency_keys_purge_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_purge_at ON public.idempotency_keys USING btree (purge_at) WHERE (purge_at IS NOT NULL);


--
-- Name: notes_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notes_due_at ON public.notes USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: notes_group_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notes_group_name ON public.notes USING btree (group_key, created_at, id) WHERE (group_key IS NOT NULL);


--
-- Name: notes_purge_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notes_purge_at ON public.notes USING btree (purge_at) WHERE (purge_at IS NOT NULL);


--
-- Name: orders_created_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_created_at ON public.orders USING btree (created_at, id);


--
-- Name: orders_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_due_at ON public.orders USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: orders_group_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_group_name ON public.orders USING btree (group_key, created_at, id) WHERE (group_key IS NOT NULL);


--
-- Name: orders_purge_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_purge_at ON public.orders USING btree (purge_at) WHERE (purge_at IS NOT NULL);


--
-- Name: outbox_due_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_due_at ON public.outbox USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: outbox_group_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_group_name ON public.outbox USING btree (group_key, created_at, id) WHERE (group_key IS NOT NULL);


--
-- Name: outbox_purge_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_purge_at ON public.outbox USING btree (purge_at) WHERE (purge_at IS NOT NULL);


--
-- Name: shop_orders_buyer_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shop_orders_buyer_key ON public.shop_orders USING btree (buyer_key);


--
-- Name: shop_orders_may_owe; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shop_orders_may_owe ON public.shop_orders USING btree (number) WHERE ((unsent IS NOT NULL) AND (cancelled_at IS NULL));


--
-- Name: shop_reservations_ended; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shop_reservations_ended ON public.shop_reservations USING btree (created_at) WHERE (state = ANY (ARRAY['refused'::text, 'released'::text]));


--
-- Name: shop_search_1_keys_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shop_search_1_keys_idx ON public.shop_search_1 USING gin (keys);


--
-- Name: shop_stock_keys_created_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shop_stock_keys_created_at ON public.shop_stock_keys USING btree (created_at);


--
-- Name: shop_stock_sharers; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shop_stock_sharers ON public.shop_stock USING btree (shared_id) WHERE (shared_id IS NOT NULL);


--
-- Name: shop_orders shop_orders_reservation_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_orders
    ADD CONSTRAINT shop_orders_reservation_key_fkey FOREIGN KEY (reservation_key) REFERENCES public.shop_reservations(key);


--
-- PostgreSQL database dump complete
--

\unrestrict CqTVVq8GzFhv0Uy1LMm7BlI2f8uZQ7huly46Mnc0ieM0wfyZxedYR4pePWwICco

