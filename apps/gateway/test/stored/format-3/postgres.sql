--
-- PostgreSQL database dump
--

\restrict kOOOh4UKRBAUKGb8XRr0W2YPu3NIebMwPtkzxrcjeCuZQsGY1wR5QLZ2yKTil2b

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
-- Name: shop_indexes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_indexes (
    generation integer NOT NULL,
    words text NOT NULL,
    starts bytea NOT NULL,
    postings bytea NOT NULL,
    title_lengths bytea NOT NULL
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
-- Name: shop_vectors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shop_vectors (
    key text NOT NULL,
    unused_since bigint,
    vector bytea NOT NULL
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
cart_iYYfrXdJQFMPspbscPSdEw	1	1798771610242	\N	\N	1801363610242	{"id":"cart_iYYfrXdJQFMPspbscPSdEw","revision":1,"createdAt":1798771610242,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"qcU3lUWBhmubZjiYxMcvpw","contents":{"extensions":{},"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"linesIssued":1},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"groups":[],"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":2,"title":"Desk lamp","unitPrice":3500,"subtotal":7000,"requiresShipping":true,"taxShares":[]}],"groups":[{"options":[],"id":"shipping","method":"shipping","lineIds":["li_1"],"taxShares":[]}],"fees":[],"taxes":[],"total":7000},"expiresAt":1801363610242,"purgeAt":1801363610242}
\.


--
-- Data for Name: checkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkouts (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
chk_V9GSfPf7TVBUEa7ivXiyXQ	9	1798771610242	\N	\N	1806547610242	{"phase":"completed","expiresAt":1798793210242,"purgeAt":1806547610242,"id":"chk_V9GSfPf7TVBUEa7ivXiyXQ","revision":9,"createdAt":1798771610242,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"ZQF0qqlgR1u7GfKw4cUZCA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"linesIssued":2,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"discountCodes":["ONCE"],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[720]},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[135]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]},{"options":[],"id":"digital","method":"none","lineIds":["li_2"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":855,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9805,"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"shownTotal":{"total":9805,"currency":"USD"},"order":{"id":"ord__4rRyuA2q2kaGQpSpMsteg","label":"#1001","secret":"Zp0koutYUhCkM1vPVSVdeA"}}
chk_ebvCqa-FZQt9xmnWrWF5AQ	1	1798771610242	\N	\N	1799398010242	{"phase":"open","expiresAt":1798793210242,"purgeAt":1799398010242,"id":"chk_ebvCqa-FZQt9xmnWrWF5AQ","revision":1,"createdAt":1798771610242,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"EmNLMvVkKTI6tALyMJHGhg","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[800]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":800,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9200}}
chk_Ta4f5mt7UDU4uGtcFykIgg	7	1798771610242	\N	1798771611242	\N	{"phase":"completing","expiresAt":1798793210242,"id":"chk_Ta4f5mt7UDU4uGtcFykIgg","revision":7,"createdAt":1798771610242,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"oS8Ldu8LImXoOdQLiY-X9A","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[800]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":800,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9200},"shownTotal":{"total":9200,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_Ta4f5mt7UDU4uGtcFykIgg.EB7WM_Y4U92CerkMe1T3yQ","payments":[{"key":"chk_Ta4f5mt7UDU4uGtcFykIgg.EB7WM_Y4U92CerkMe1T3yQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":9200,"currency":"USD","reference":"sandbox_JOESNvr3GCoR0WPQ7Y3HOg"}],"reached":"placed","stalls":0,"placed":{"id":"sale_df8ac53445e0e43e07413e0772ef85db","label":"#1002"}},"dueAt":1798771611242}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, currency, revenue, refunded, orders) FROM stdin;
2027-01-01	https://platform.example/profile	rest	USD	9805	500	1
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
7-fpAtykxfqxrrxnVma4xIqDa74Wxms7YIJZkMqkyKU	2	1798771610242	\N	\N	1798944410242	{"id":"7-fpAtykxfqxrrxnVma4xIqDa74Wxms7YIJZkMqkyKU","revision":2,"createdAt":1798771610242,"fingerprints":{"input":"8yi-FF0eojYNi93s1rI6fpLKmxvRn8rwsq6reco0vqk","bytes":"zHPtgSA7WuVARZ32EGlBJ4lHl8D-M3wk0tHCjGUswBA"},"purgeAt":1798944410242,"outcome":{"status":"success","body":{"id":"chk_V9GSfPf7TVBUEa7ivXiyXQ","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"print","title":"Signed print","price":8000},"quantity":1,"totals":[{"type":"subtotal","amount":8000},{"type":"items_discount","amount":-800},{"type":"total","amount":7200}]},{"id":"li_2","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"items_discount","amount":-150},{"type":"total","amount":1350}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":9500},{"type":"items_discount","display_text":"Once","amount":-950},{"type":"fulfillment","display_text":"Shipping","amount":400},{"type":"tax","display_text":"Tax","amount":855,"lines":[{"display_text":"Tax 10%","amount":855}]},{"type":"total","display_text":"Total","amount":9805}],"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"fulfillment":{"methods":[{"id":"method_1","type":"shipping","line_item_ids":["li_1"],"destinations":[{"type":"shipping_address","id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"selected_destination_id":"dest_1","groups":[{"id":"group_1","line_item_ids":["li_1"],"options":[{"id":"ground","title":"Ground","totals":[{"type":"total","amount":400}]}],"selected_option_id":"ground"}]}]},"discounts":{"codes":["ONCE"],"applied":[{"code":"ONCE","title":"Once","amount":950,"method":"across","priority":1,"allocations":[{"path":"$.line_items[0]","amount":800},{"path":"$.line_items[1]","amount":150}]}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord__4rRyuA2q2kaGQpSpMsteg","label":"#1001","permalink_url":"http://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA"}}}}
9J4kxXY36uSy_kGAfr77e5RjKwPzLdibWSUYX87jcpA	2	1798771610242	\N	\N	1798944410242	{"id":"9J4kxXY36uSy_kGAfr77e5RjKwPzLdibWSUYX87jcpA","revision":2,"createdAt":1798771610242,"fingerprints":{"input":"35lmXtK3md2Welr65eB9HY8Rfw-JasvPmH1mwHG3jQ0","bytes":"wSWj1oe8zZ9EbmO0FsmHmEhNuzBDeKuenzsSHOcqv1E"},"purgeAt":1798944410242}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	2	1798771610242	\N	\N	\N	{"id":"gateway:signing-keys","revision":2,"createdAt":1798771610242,"value":[{"retiresAt":1799376720242,"kid":"Od2FE3lFvBLrnRrRhjStqZ3_QF12FdjOs0iD3V2ITmI","material":"BlMX4yq1xhUFCrnL.DfXVNsQT-8q5eG4vsEdw21A7euaf34ffWstWqcwYw_iJizac-ZO0_NAajFKS32RUcGWjikMpESoX4CS27q8QrIa9S36O48tZeNU9lETNxBMKveVML16LIa0kMI5NbRUBpejp-oZLjMPLp_itnCmSyPdUcvB4WsL2kleNZnrYX803lcq74OJNdUp4HgLS-DiWovU0AlQlrqetWF648O8CTdmNRb2Dc7nEpIHhtWadRAEiWSOBQyKXZ7t5L0_vTxHqQpV880uXgkiIPxaNfsHb2yiXImdyE03tKE4PNuB_u6YBYSI_.bNbTLkx_XxrDYwpApc6hww","createdAt":1798771610242,"signsFrom":1798771610242},{"kid":"Rt6OnXq8iGP63P1nAtMSFxUPkkfA-JAMvmZpcKEjbEk","material":"0_Dvszef3oNsUZmp.2n2DIhSIEa7QPr-g8PqravSQNF2-Gd795oH5mB_jBT0QpZSLS-FBeNW57jwuZhSRCB-aTVW86_LLLbIpaC94OJ_8vqe8l-kC2BKw1d42Q9ciCQQajxkQVrAX0dGXq7grbmtDfVPIsSFVmds543R0CzuHexH4pFjkIrVOx6LbSbw8UiylRu-mhn7X5x277xZvjX-j8T1tsNgm--vaU1dMrLXEO16hkAfaxwtNZkInnrG3CG_fitC22u5wcc8N3dUPRwDmGSS0ARjRXybDNdaauFuZRzRlxKpGmHr1sDky7yHZdVjC.vQmXNKvPWS7rApvPYCXFOA","createdAt":1798771610242,"signsFrom":1798771920242}]}
sandbox:chk_V9GSfPf7TVBUEa7ivXiyXQ.fwfQxraXsyEQ0XTleWbm5g	3	1798771610242	\N	\N	\N	{"id":"sandbox:chk_V9GSfPf7TVBUEa7ivXiyXQ.fwfQxraXsyEQ0XTleWbm5g","revision":3,"createdAt":1798771610242,"value":{"amount":9805,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_R8cWhsOrgNyu_T1XapgF2g"},"state":"captured","refunds":{"adj_TsgocAT540tVN8Ihpyo1lQ":500}}}
audit:aud_QnQhp8lW6wkn04ogs_g0Gw	2	1798771610242	audit	\N	1861843610242	{"id":"audit:aud_QnQhp8lW6wkn04ogs_g0Gw","revision":2,"createdAt":1798771610242,"group":"audit","purgeAt":1861843610242,"value":{"action":"order.ship","target":"ord__4rRyuA2q2kaGQpSpMsteg","by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"bb9c5e98-a599-42d7-a99c-6c8f2d85daf2","outcome":"done"}}
audit:aud_xiJuyxOzL32Brq8q4mbvPw	2	1798771610242	audit	\N	1861843610242	{"id":"audit:aud_xiJuyxOzL32Brq8q4mbvPw","revision":2,"createdAt":1798771610242,"group":"audit","purgeAt":1861843610242,"value":{"action":"order.refund","target":"ord__4rRyuA2q2kaGQpSpMsteg","details":{"amount":500,"currency":"USD"},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"26043485-789d-46bd-a6e3-2475fae7e98d","outcome":"done"}}
audit:aud_f-RQQk7roB4b4rZ3kTh54g	2	1798771610242	audit	\N	1861843610242	{"id":"audit:aud_f-RQQk7roB4b4rZ3kTh54g","revision":2,"createdAt":1798771610242,"group":"audit","purgeAt":1861843610242,"value":{"action":"order.track","target":"ord__4rRyuA2q2kaGQpSpMsteg","by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"64930339-9f07-488d-aafc-95356f5de837","outcome":"done"}}
audit:aud_-LKAi6aSGdaVvHc1isv8aQ	2	1798771610242	audit	\N	1861843610242	{"id":"audit:aud_-LKAi6aSGdaVvHc1isv8aQ","revision":2,"createdAt":1798771610242,"group":"audit","purgeAt":1861843610242,"value":{"action":"order.return","target":"ord__4rRyuA2q2kaGQpSpMsteg","details":{"line_items":[{"id":"li_1","quantity":1}]},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"224f12f1-b1b6-4cf5-8200-31b5d837b8c2","outcome":"done"}}
audit:aud_RYsO9ogEGXZUx_hRJDJzsA	2	1798771610242	audit	\N	1861843610242	{"id":"audit:aud_RYsO9ogEGXZUx_hRJDJzsA","revision":2,"createdAt":1798771610242,"group":"audit","purgeAt":1861843610242,"value":{"action":"staff.create","target":"Packing desk","details":{"role":"fulfil"},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"753997c2-5bc1-4a60-8088-a1599d3dc715","outcome":"done"}}
gateway-staff:lKnsWuMxfs_fBKvMV-QnXNy-u4FKjDacHcrGJu206JY	1	1798771610242	\N	\N	\N	{"value":[{"id":"staff_OweHVk-ZkqVvtLT37rPIbA","name":"Packing desk","role":"fulfil","digest":"AiLanL38SKsCzf31qbFuwud7573VyjvoOayNvVwjz84","createdAt":1798771610242,"createdBy":"Admin token"}],"id":"gateway-staff:lKnsWuMxfs_fBKvMV-QnXNy-u4FKjDacHcrGJu206JY","revision":1,"createdAt":1798771610242}
sandbox:chk_Ta4f5mt7UDU4uGtcFykIgg.EB7WM_Y4U92CerkMe1T3yQ	1	1798771610242	\N	\N	\N	{"id":"sandbox:chk_Ta4f5mt7UDU4uGtcFykIgg.EB7WM_Y4U92CerkMe1T3yQ","revision":1,"createdAt":1798771610242,"value":{"amount":9200,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_JOESNvr3GCoR0WPQ7Y3HOg"},"state":"open"}}
audit:aud_8MDLNpSqV5-JXAWOXUAUVQ	2	1798771610242	audit	\N	1861843610242	{"id":"audit:aud_8MDLNpSqV5-JXAWOXUAUVQ","revision":2,"createdAt":1798771610242,"group":"audit","purgeAt":1861843610242,"value":{"action":"stock.change","details":{"count":1,"items":[{"id":"lamp","add":5}]},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"cc68143f-f178-408e-b394-bdd882fab425","outcome":"done"}}
audit:aud_taqSspw0CDwEEwfbJ490-g	2	1798771610242	audit	\N	1861843610242	{"id":"audit:aud_taqSspw0CDwEEwfbJ490-g","revision":2,"createdAt":1798771610242,"group":"audit","purgeAt":1861843610242,"value":{"action":"key.rotate","details":{"grace_seconds":604800},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"2262031a-fb86-4c30-a020-d54046a74731","outcome":"done"}}
audit:aud_yM8ZRaFa2rVbgI6fDP60wg	2	1798771610242	audit	\N	1861843610242	{"id":"audit:aud_yM8ZRaFa2rVbgI6fDP60wg","revision":2,"createdAt":1798771610242,"group":"audit","purgeAt":1861843610242,"value":{"action":"stock.change","details":{"count":1,"items":[{"id":"lamp","add":5}]},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"b92a886e-b7b7-4561-b201-cb10990693a4","outcome":"repeated"}}
insight:day:2027-01-01	1	1798761600000	insight:days	\N	1833408000000	{"id":"insight:day:2027-01-01","revision":1,"createdAt":1798761600000,"group":"insight:days","purgeAt":1833408000000,"value":{"platforms":[{"platform":"https://platform.example/profile","proof":"registered","transports":{"rest":{"searches":1,"carts":1,"checkouts":3}}}],"reasons":[]}}
insight:platforms	1	1798771610242	\N	\N	\N	{"id":"insight:platforms","revision":1,"createdAt":1798771610242,"value":[{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","calls":13,"firstAt":1798771610242,"lastAt":1798771610242,"capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"],"transports":["rest"]}]}
insight:attempts	1	1798771610242	\N	\N	\N	{"id":"insight:attempts","revision":1,"createdAt":1798771610242,"value":[{"key":"chk_Ta4f5mt7UDU4uGtcFykIgg","checkout":"known","settlesAt":1798879610242,"loss":{"cause":"processor_unavailable","platform":"https://platform.example/profile","proof":"registered","count":1,"at":1798771610242,"requestId":"9639d488-198c-4eda-8383-3a142c46435d","amount":9200,"currency":"USD"}}]}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2027-01-01	https://platform.example/profile	rest	9805	500	ord__4rRyuA2q2kaGQpSpMsteg	1798771610242	[121629584743812,279719944104686,14790972216671,163474713494908,53728157760836,107393582181429,154524312910417,227140319490178,133447384278077,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094,81625311244073,12572331647306,93161502248941,75521664735320,245996543865243,91958501796112,91124350183889,231122564748622,177300536469768,20906834070273,110971456610898,252284760742303,213205963097099,206512522468992,128770975784194,99422229170361,260529163353176,82738888099614]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
12572331647306	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
14790972216671	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
20906834070273	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
26582139015943	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
49944472902968	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
53728157760836	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
75521664735320	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
81625311244073	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
82738888099614	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
88890134272094	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
91124350183889	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
91958501796112	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
93161502248941	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
99422229170361	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
100259595167904	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
107393582181429	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
110971456610898	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
117012728208438	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
120658770579673	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
121629584743812	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
128770975784194	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
133447384278077	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
154524312910417	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
163474713494908	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
163862553814586	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
175401372584012	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
177300536469768	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
206512522468992	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
213205963097099	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
226565634438534	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
227140319490178	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
231122564748622	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
245996543865243	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
252284760742303	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
255196137584871	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
260529163353176	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
279719944104686	1798771610242	ord__4rRyuA2q2kaGQpSpMsteg
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
ord__4rRyuA2q2kaGQpSpMsteg	6	1798771610242	1001	\N	\N	{"id":"ord__4rRyuA2q2kaGQpSpMsteg","revision":6,"createdAt":1798771610242,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"Zp0koutYUhCkM1vPVSVdeA","group":"1001","checkoutId":"chk_V9GSfPf7TVBUEa7ivXiyXQ","shopOrderId":"sale_4a5d6f80a9564fc047e4bed99360592c","label":"#1001","transport":"rest","context":{"currency":"USD","language":"en"},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[720]},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[135]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]},{"options":[],"id":"digital","method":"none","lineIds":["li_2"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":855,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9805,"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"payments":[{"key":"chk_V9GSfPf7TVBUEa7ivXiyXQ.fwfQxraXsyEQ0XTleWbm5g","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":9805,"currency":"USD","reference":"sandbox_R8cWhsOrgNyu_T1XapgF2g","captured":true}],"events":[{"id":"ship_h2ZYARpgM5dhrH1ZmsN6Ag","type":"shipped","occurred_at":"2027-01-01T02:46:50.242Z","line_items":[{"id":"li_1","quantity":1}],"carrier":"UPS","tracking_number":"1Z999","tracking_url":"https://carrier.example/1Z999"},{"id":"track_yLdOKYU574qPUce5QkoG-Q","type":"in_transit","occurred_at":"2027-01-01T02:46:50.242Z","line_items":[{"id":"li_1","quantity":1}],"corrects":"ship_h2ZYARpgM5dhrH1ZmsN6Ag","carrier":"UPS","tracking_number":"1Z998","tracking_url":"https://www.ups.com/track?tracknum=1Z998"}],"adjustments":[{"id":"adj_TsgocAT540tVN8Ihpyo1lQ","type":"refund","occurred_at":"2027-01-01T02:46:50.242Z","status":"completed","totals":[{"type":"total","amount":-500}],"paymentKey":"chk_V9GSfPf7TVBUEa7ivXiyXQ.fwfQxraXsyEQ0XTleWbm5g"},{"id":"adj_TGaYGTa6cLx87Q7xhxKiRw","type":"return","status":"completed","occurred_at":"2027-01-01T02:46:50.242Z","line_items":[{"id":"li_1","quantity":-1}]}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"webhooksSent":5,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"announced":["ship_h2ZYARpgM5dhrH1ZmsN6Ag","adj_TsgocAT540tVN8Ihpyo1lQ","track_yLdOKYU574qPUce5QkoG-Q","adj_TGaYGTa6cLx87Q7xhxKiRw"]}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
evt_ord__4rRyuA2q2kaGQpSpMsteg_1	3	1798771610242	bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU	1798771612488	\N	{"id":"evt_ord__4rRyuA2q2kaGQpSpMsteg_1","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","sequence":1,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"ord__4rRyuA2q2kaGQpSpMsteg","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord__4rRyuA2q2kaGQpSpMsteg\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_V9GSfPf7TVBUEa7ivXiyXQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"processing\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":855}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","revision":3,"createdAt":1798771610242,"state":"pending","group":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","dueAt":1798771612488,"attempts":1,"giveUpAt":1799030810242,"lastError":"The receiver answered HTTP 500."}
mail_ord__4rRyuA2q2kaGQpSpMsteg	3	1798771610242	delivered	\N	1801363610242	{"id":"mail_ord__4rRyuA2q2kaGQpSpMsteg","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1001 from Stored Shop","text":"Thank you for your order #1001 from Stored Shop.\\n\\n1 × Signed print: $80.00\\n1 × Display typeface: $15.00\\n\\nSubtotal: $95.00\\nOnce: -$9.50\\nShipping: $4.00\\nTax: $8.55\\n· Tax 10%: $8.55\\nTotal: $98.05\\n\\nShipping to:\\n12 Harbor Road\\nMonterey, CA 93940\\nUnited States\\nGround\\n· 1 × Signed print\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\n"},"receiver":"email","revision":3,"createdAt":1798771610242,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1799030810242,"purgeAt":1801363610242}
evt_ord__4rRyuA2q2kaGQpSpMsteg_2	2	1798771610242	bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU	1798771614488	\N	{"id":"evt_ord__4rRyuA2q2kaGQpSpMsteg_2","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","sequence":2,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"ship_h2ZYARpgM5dhrH1ZmsN6Ag","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord__4rRyuA2q2kaGQpSpMsteg\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_V9GSfPf7TVBUEa7ivXiyXQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_h2ZYARpgM5dhrH1ZmsN6Ag\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":855}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","revision":2,"createdAt":1798771610242,"state":"pending","group":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","dueAt":1798771614488,"attempts":0,"giveUpAt":1799030810242}
mail_diGM0rfu2pKhCmP4V1_AE4BqBKXac-OX98lWtQgwluU	3	1798771610242	delivered	\N	1801363610242	{"id":"mail_diGM0rfu2pKhCmP4V1_AE4BqBKXac-OX98lWtQgwluU","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1001 from Stored Shop is on its way","text":"We have sent these items of your order #1001:\\n1 × Signed print\\n\\nCarrier: UPS\\nTracking number: 1Z999\\nTrack the parcel here:\\nhttps://carrier.example/1Z999\\n\\nShipping to:\\n12 Harbor Road\\nMonterey, CA 93940\\nUnited States\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\n"},"receiver":"email","revision":3,"createdAt":1798771610242,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1799030810242,"purgeAt":1801363610242}
evt_ord__4rRyuA2q2kaGQpSpMsteg_3	2	1798771610242	bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU	1798771616488	\N	{"id":"evt_ord__4rRyuA2q2kaGQpSpMsteg_3","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","sequence":3,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"adj_TsgocAT540tVN8Ihpyo1lQ","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord__4rRyuA2q2kaGQpSpMsteg\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_V9GSfPf7TVBUEa7ivXiyXQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_h2ZYARpgM5dhrH1ZmsN6Ag\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[{\\"id\\":\\"adj_TsgocAT540tVN8Ihpyo1lQ\\",\\"type\\":\\"refund\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"status\\":\\"completed\\",\\"totals\\":[{\\"type\\":\\"total\\",\\"amount\\":-500}]}],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":855}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","revision":2,"createdAt":1798771610242,"state":"pending","group":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","dueAt":1798771616488,"attempts":0,"giveUpAt":1799030810242}
mail_0sQcNQ7aX_1fMTaQfZidiqQxj6W7tL13Wssk7zkMvWM	3	1798771610242	delivered	\N	1801363610242	{"id":"mail_0sQcNQ7aX_1fMTaQfZidiqQxj6W7tL13Wssk7zkMvWM","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","payload":{"type":"email","to":"buyer@example.com","subject":"A refund for your order #1001 from Stored Shop","text":"We have issued a refund for your order #1001.\\n\\n$5.00 is going back to your original payment method. It may take a few days to appear.\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\n"},"receiver":"email","revision":3,"createdAt":1798771610242,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1799030810242,"purgeAt":1801363610242}
evt_ord__4rRyuA2q2kaGQpSpMsteg_4	2	1798771610242	bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU	1798771618488	\N	{"id":"evt_ord__4rRyuA2q2kaGQpSpMsteg_4","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","sequence":4,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"track_yLdOKYU574qPUce5QkoG-Q","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord__4rRyuA2q2kaGQpSpMsteg\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_V9GSfPf7TVBUEa7ivXiyXQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_h2ZYARpgM5dhrH1ZmsN6Ag\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"},{\\"id\\":\\"track_yLdOKYU574qPUce5QkoG-Q\\",\\"type\\":\\"in_transit\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z998\\",\\"tracking_url\\":\\"https://www.ups.com/track?tracknum=1Z998\\"}]},\\"adjustments\\":[{\\"id\\":\\"adj_TsgocAT540tVN8Ihpyo1lQ\\",\\"type\\":\\"refund\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"status\\":\\"completed\\",\\"totals\\":[{\\"type\\":\\"total\\",\\"amount\\":-500}]}],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":855}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","revision":2,"createdAt":1798771610242,"state":"pending","group":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","dueAt":1798771618488,"attempts":0,"giveUpAt":1799030810242}
mail_f6Dvoq8KAbrFQvbTaTfSB9b7r9tYs8788undFW1kVSc	3	1798771610242	delivered	\N	1801363610242	{"id":"mail_f6Dvoq8KAbrFQvbTaTfSB9b7r9tYs8788undFW1kVSc","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","payload":{"type":"email","to":"buyer@example.com","subject":"New tracking details for your order #1001 from Stored Shop","text":"There are new tracking details for these items of your order #1001:\\n1 × Signed print\\n\\nCarrier: UPS\\nTracking number: 1Z998\\nTrack the parcel here:\\nhttps://www.ups.com/track?tracknum=1Z998\\n\\nShipping to:\\n12 Harbor Road\\nMonterey, CA 93940\\nUnited States\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\n"},"receiver":"email","revision":3,"createdAt":1798771610242,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1799030810242,"purgeAt":1801363610242}
evt_ord__4rRyuA2q2kaGQpSpMsteg_5	2	1798771610242	bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU	1798771620488	\N	{"id":"evt_ord__4rRyuA2q2kaGQpSpMsteg_5","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","sequence":5,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"adj_TGaYGTa6cLx87Q7xhxKiRw","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord__4rRyuA2q2kaGQpSpMsteg\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_V9GSfPf7TVBUEa7ivXiyXQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_h2ZYARpgM5dhrH1ZmsN6Ag\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"},{\\"id\\":\\"track_yLdOKYU574qPUce5QkoG-Q\\",\\"type\\":\\"in_transit\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z998\\",\\"tracking_url\\":\\"https://www.ups.com/track?tracknum=1Z998\\"}]},\\"adjustments\\":[{\\"id\\":\\"adj_TsgocAT540tVN8Ihpyo1lQ\\",\\"type\\":\\"refund\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"status\\":\\"completed\\",\\"totals\\":[{\\"type\\":\\"total\\",\\"amount\\":-500}]},{\\"id\\":\\"adj_TGaYGTa6cLx87Q7xhxKiRw\\",\\"type\\":\\"return\\",\\"status\\":\\"completed\\",\\"occurred_at\\":\\"2027-01-01T02:46:50.242Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":-1}]}],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":855}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","revision":2,"createdAt":1798771610242,"state":"pending","group":"bUr8e7hGX7NWb9v8Di0lN5qLcITc2WzcKtjbLLBgkXU","dueAt":1798771620488,"attempts":0,"giveUpAt":1799030810242}
mail__47G4gZ_mCh5jMqbmtjMAu8UGik9_rgAV-PW4dn7tzI	3	1798771610242	delivered	\N	1801363610242	{"id":"mail__47G4gZ_mCh5jMqbmtjMAu8UGik9_rgAV-PW4dn7tzI","orderId":"ord__4rRyuA2q2kaGQpSpMsteg","payload":{"type":"email","to":"buyer@example.com","subject":"We have received your return for order #1001 from Stored Shop","text":"We have received these items back from your order #1001:\\n1 × Signed print\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord__4rRyuA2q2kaGQpSpMsteg/Zp0koutYUhCkM1vPVSVdeA\\n"},"receiver":"email","revision":3,"createdAt":1798771610242,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1799030810242,"purgeAt":1801363610242}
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
1	1	1	{"currency":"USD","fingerprint":"2d9889917b35a6d7496e6faaf2f0184a9bfa34aeea99604e49df38d2d7c4957d","reading":{"version":4,"skipped":[],"notes":[]},"traits":{"taxClasses":[],"shippingClasses":[],"currencies":[],"weightless":{"count":2,"itemId":"lamp"},"fileless":{"count":1,"itemId":"font"},"downloadPaths":[]},"endsWithLineBreak":true,"census":{"counted":2,"inStock":2,"priced":3}}	USD	\N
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
-- Data for Name: shop_indexes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_indexes (generation, words, starts, postings, title_lengths) FROM stdin;
1	=desklamp =displaytypeface =signedprint a art brass desk desktop display downloads lamp licence lighting linen of one print shade signed three typeface with	\\x0000000001000000020000000300000005000000060000000700000008000000090000000a0000000b0000000d0000000e0000000f000000100000001100000012000000130000001400000015000000160000001700000018000000	\\x1b0000005b0000003b0000001e0000005e0000003d0000001e000000000000005e000000400000005d000000010000001e0000005e0000001d0000001e0000003e0000003e000000210000001e000000200000003e000000410000001e000000	\\x020202
\.


--
-- Data for Name: shop_orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_orders (id, number, reservation_key, buyer_key, body, receipt, created_at, paid_at, cancelled_at, unsent, is_refunded, revision_read) FROM stdin;
sale_4a5d6f80a9564fc047e4bed99360592c	1001	chk_V9GSfPf7TVBUEa7ivXiyXQ.fwfQxraXsyEQ0XTleWbm5g	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[720]},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[135]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]},{"options":[],"id":"digital","method":"none","lineIds":["li_2"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"fees":[],"taxes":[{"amount":855,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9805,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]}}	[{"handlerId":"sandbox","reference":"sandbox_R8cWhsOrgNyu_T1XapgF2g","amount":9805,"currency":"USD"}]	1798771611212	1798771611238	\N	[{"itemId":"font","quantity":1,"refunded":0}]	0	6
sale_df8ac53445e0e43e07413e0772ef85db	1002	chk_Ta4f5mt7UDU4uGtcFykIgg.EB7WM_Y4U92CerkMe1T3yQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[800]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":800,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9200,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798771611723	\N	\N	[{"itemId":"print","quantity":1}]	0	1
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
chk_V9GSfPf7TVBUEa7ivXiyXQ.fwfQxraXsyEQ0XTleWbm5g	ordered	[{"itemId":"font","quantity":1},{"itemId":"print","quantity":1}]	[{"id":"code ONCE","title":"Once","limit":1}]	\N	1798771610242
chk_Ta4f5mt7UDU4uGtcFykIgg.EB7WM_Y4U92CerkMe1T3yQ	ordered	[{"itemId":"print","quantity":1}]	[]	\N	1798771610242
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
9ylTYXxDmRPV8PwyaM5imz-2YXM8GMkJr26NiGyvQoE	PIwdSseLqCosBiJAhMbETttd4eqHcTedyj3BhJl0Akc	1798771610242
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
-- Data for Name: shop_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_vectors (key, unused_since, vector) FROM stdin;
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
-- Name: shop_indexes shop_indexes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_indexes
    ADD CONSTRAINT shop_indexes_pkey PRIMARY KEY (generation);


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
-- Name: shop_vectors shop_vectors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_vectors
    ADD CONSTRAINT shop_vectors_pkey PRIMARY KEY (key);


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

\unrestrict kOOOh4UKRBAUKGb8XRr0W2YPu3NIebMwPtkzxrcjeCuZQsGY1wR5QLZ2yKTil2b

