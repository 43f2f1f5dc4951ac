--
-- PostgreSQL database dump
--

\restrict lJdCnanrB0fxeYAbQjl6mprRY138UCxxlGLzB2dkx5t3tycXjXx4zaSZhwgkru9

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
    group_name text,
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
    group_name text,
    due_at bigint,
    purge_at bigint,
    body text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at bigint NOT NULL,
    group_name text,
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
    group_name text,
    due_at bigint,
    purge_at bigint,
    body text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: orders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.orders (
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    created_at bigint NOT NULL,
    group_name text,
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
    group_name text,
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
    origin text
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
    cancelled_at bigint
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
    held bigint NOT NULL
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
    stock bigint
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

COPY public.carts (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
cart_IZICvbomL5Gz_O7cGXx7Ew	1	1798193986335	\N	\N	1800785986335	{"id":"cart_IZICvbomL5Gz_O7cGXx7Ew","revision":1,"createdAt":1798193986335,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"1nJF4BM2XW3KEUcXhagPQg","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"linesIssued":1,"extensions":{}},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":2,"title":"Desk lamp","unitPrice":3500,"subtotal":7000,"requiresShipping":true}],"shippingOptions":[],"fees":[],"total":7000},"expiresAt":1800785986335,"purgeAt":1800785986335}
\.


--
-- Data for Name: checkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkouts (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
chk_acZXvLdaZPjiLrqTGVVczQ	9	1798193986335	\N	\N	1805969986335	{"id":"chk_acZXvLdaZPjiLrqTGVVczQ","revision":9,"createdAt":1798193986335,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"ZMAas31B_ijxmqGtnh9Vzw","contents":{"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"linesIssued":2,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"discountCodes":["ONCE"],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]},"fees":[],"tax":855,"total":9805},"phase":"completed","expiresAt":1798215586335,"purgeAt":1805969986335,"order":{"id":"ord_1dTwdTlLlfWFKhWUOKGtew","label":"#1001","secret":"lc0JBk9MG-wh9d5AwajWAg"}}
chk_Bw-UEJpoQ--Z6259Fsc6pQ	1	1798193986335	\N	\N	1798820386335	{"id":"chk_Bw-UEJpoQ--Z6259Fsc6pQ","revision":1,"createdAt":1798193986335,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"u3qWsh7o264c7x3sC7EgHw","contents":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}},"basket":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":800,"total":9200},"phase":"open","expiresAt":1798215586335,"purgeAt":1798820386335}
chk_VpC_pyA6btvwY0BFjlVInA	7	1798193986335	\N	1798193987335	\N	{"id":"chk_VpC_pyA6btvwY0BFjlVInA","revision":7,"createdAt":1798193986335,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"_tPaaL5Q7q_1AYV_CfgD4A","contents":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":800,"total":9200},"phase":"completing","expiresAt":1798215586335,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"handlerId":"sandbox","key":"chk_VpC_pyA6btvwY0BFjlVInA.f4VoZyWa_R433kwK7I-2RQ","reached":"placed","stalls":0,"reference":"sandbox_KGv49RCHhzlXhkUGH1Y79A","placed":{"id":"sale_6ab46ce8b5cc8860a40ddb5c28ed0fe4","label":"#1002"}},"dueAt":1798193987335}
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
dOXhAudyiezu78MW0iWfA_6sPh9xiJWAfU8L9EFixbU	2	1798193986335	\N	\N	1798366786335	{"id":"dOXhAudyiezu78MW0iWfA_6sPh9xiJWAfU8L9EFixbU","revision":2,"createdAt":1798193986335,"fingerprints":{"input":"pklDhorjBjeCIWJVuVW1k7U9n5jkcOMyqYqWTf-WC_g","bytes":"4HRxLAsEIzAT6lRAHnoP6VDSLApHF9-TxCXWEFV8y1Q"},"purgeAt":1798366786335,"outcome":{"status":"success","body":{"id":"chk_acZXvLdaZPjiLrqTGVVczQ","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"print","title":"Signed print","price":8000},"quantity":1,"totals":[{"type":"subtotal","amount":8000},{"type":"items_discount","amount":-800},{"type":"total","amount":7200}]},{"id":"li_2","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"items_discount","amount":-150},{"type":"total","amount":1350}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":9500},{"type":"items_discount","display_text":"Once","amount":-950},{"type":"fulfillment","display_text":"Shipping","amount":400},{"type":"tax","display_text":"Tax","amount":855},{"type":"total","display_text":"Total","amount":9805}],"fulfillment":{"methods":[{"id":"method_1","type":"shipping","line_item_ids":["li_1"],"destinations":[{"type":"shipping_address","id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"selected_destination_id":"dest_1","groups":[{"id":"group_1","line_item_ids":["li_1"],"options":[{"id":"ground","title":"Ground","totals":[{"type":"total","amount":400}]}],"selected_option_id":"ground"}]}]},"discounts":{"codes":["ONCE"],"applied":[{"code":"ONCE","title":"Once","amount":950,"method":"across","priority":1,"allocations":[{"path":"$.line_items[0]","amount":800},{"path":"$.line_items[1]","amount":150}]}]},"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_1dTwdTlLlfWFKhWUOKGtew","label":"#1001","permalink_url":"http://127.0.0.1/order/ord_1dTwdTlLlfWFKhWUOKGtew/lc0JBk9MG-wh9d5AwajWAg"}}}}
onOuJ5LcZVG2aGMN_cYGwN4FzADwz2Xz5PEnGHOTNtE	2	1798193986335	\N	\N	1798366786335	{"id":"onOuJ5LcZVG2aGMN_cYGwN4FzADwz2Xz5PEnGHOTNtE","revision":2,"createdAt":1798193986335,"fingerprints":{"input":"TQyPmYk_UUbe7o-NEp5rj7EhiUTAjVM8Mmoz4ma3sPY","bytes":"tM47YIIFNog9-yYEs8Im7nq39KsDZOr6C47r9zI2DSY"},"purgeAt":1798366786335}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	2	1798193986335	\N	\N	\N	{"id":"gateway:signing-keys","revision":2,"createdAt":1798193986335,"value":[{"retiresAt":1798799096335,"kid":"uGXLQMX2Iqxzrt2NElObi5fu34tFrC3DSPZ_uEIMud4","material":"a2sqky6drQYOOb3L.OcwpWdCqq1eMb0V_O0oZ37TaTRgc70ctrGjuF7fUnm8DKnw5AxdS7bocVnjlhqMMiz_awA6pc8tfTLh5FENz9CnATigx95AyVxVvaJoTKb0IR-3aVPYgLBu0IbF18LBpjHRmpVSQ3a3s8q6OmjIOCE5qpU_wd2dJUMD2JHwLV31fZj-DWyE_KljGJFiLHKMOFlAAuqL0cJHekRYwpVmMPpW58OrcqlxgDafQq8fYYk2-Vr9NCMvc3rqDvIASOepB8OWi4V-TIwACsW36F_05uE4IOWgw1020I16YX25b0ew5iT6y.ALJf2dwzRAsGOo0kznn1aw","createdAt":1798193986335,"signsFrom":1798193986335},{"kid":"U4aib7YAo0wLi6AlZgJKLioa3r6SCXLIGJHsabM2c3A","material":"_UfXf8UcRCYqRBpa.wTuvwjPo4M_9cfR7rSk7P9B4BtMsfiE72W0IzuMyXbYFl4NI0D62NFVXurvASRdHGOMw221TVyixOAWK7yfC3CiqgIn8F_3mAWoXjjFV4YkMAUzH8Zjaco1Ck28voMYW8IzjULNjfJ7lTEpo3bKS9yHtWEXvUF4OJawdhOKTLDLD9vjyQ7SqGqmeMuNobwFnu6CIJUY3k3pv_cyKmPs3TNeZgpTaB15gJGYVbbCOc6bIOrdtiyK5Ib0cL-BJUZrcYQhJvCWymXG5ssLcxwc9NzSqn5dJu4VHoKLMwowU-eZHQpbX.skz-65b9ghvF2Jr5PkMz9w","createdAt":1798193986335,"signsFrom":1798194296335}]}
sandbox:chk_acZXvLdaZPjiLrqTGVVczQ.D9wWn2KWlalG38XuzswfJA	3	1798193986335	\N	\N	\N	{"id":"sandbox:chk_acZXvLdaZPjiLrqTGVVczQ.D9wWn2KWlalG38XuzswfJA","revision":3,"createdAt":1798193986335,"value":{"amount":9805,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_a4JI0SmaG6l0ssfbON0g4w"},"state":"captured","refunds":{"adj_xfY-d_zzEVNOUEWI9xu6Ig":500}}}
sandbox:chk_VpC_pyA6btvwY0BFjlVInA.f4VoZyWa_R433kwK7I-2RQ	1	1798193986335	\N	\N	\N	{"id":"sandbox:chk_VpC_pyA6btvwY0BFjlVInA.f4VoZyWa_R433kwK7I-2RQ","revision":1,"createdAt":1798193986335,"value":{"amount":9200,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_KGv49RCHhzlXhkUGH1Y79A"},"state":"open"}}
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
ord_1dTwdTlLlfWFKhWUOKGtew	4	1798193986335	1001	\N	\N	{"id":"ord_1dTwdTlLlfWFKhWUOKGtew","revision":4,"createdAt":1798193986335,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"lc0JBk9MG-wh9d5AwajWAg","group":"1001","checkoutId":"chk_acZXvLdaZPjiLrqTGVVczQ","shopOrderId":"sale_7533122537220a8af1d00d7d488b7239","label":"#1001","quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]},"fees":[],"tax":855,"total":9805},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"payment":{"handlerId":"sandbox","key":"chk_acZXvLdaZPjiLrqTGVVczQ.D9wWn2KWlalG38XuzswfJA","reference":"sandbox_a4JI0SmaG6l0ssfbON0g4w"},"events":[{"id":"ship_NkRrzkE4fbVW4gH2_pGcPg","type":"shipped","occurred_at":"2026-12-25T10:19:46.335Z","line_items":[{"id":"li_1","quantity":1}],"carrier":"UPS","tracking_number":"1Z999","tracking_url":"https://carrier.example/1Z999"}],"adjustments":[{"id":"adj_xfY-d_zzEVNOUEWI9xu6Ig","status":"completed","totals":[{"type":"total","amount":-500}],"type":"refund","occurred_at":"2026-12-25T10:19:46.335Z"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"webhooksSent":3,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"}}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
evt_ord_1dTwdTlLlfWFKhWUOKGtew_1	3	1798193986335	sScZdRZ3PerZHBJHC6PMI9GK8U9-2ZYlZsl76VMyBrg	1798193988671	\N	{"id":"evt_ord_1dTwdTlLlfWFKhWUOKGtew_1","orderId":"ord_1dTwdTlLlfWFKhWUOKGtew","sequence":1,"parcel":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_1dTwdTlLlfWFKhWUOKGtew\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_acZXvLdaZPjiLrqTGVVczQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_1dTwdTlLlfWFKhWUOKGtew/lc0JBk9MG-wh9d5AwajWAg\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"processing\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"sScZdRZ3PerZHBJHC6PMI9GK8U9-2ZYlZsl76VMyBrg","revision":3,"createdAt":1798193986335,"state":"pending","group":"sScZdRZ3PerZHBJHC6PMI9GK8U9-2ZYlZsl76VMyBrg","dueAt":1798193988671,"attempts":1,"giveUpAt":1798453186335,"lastError":"The receiver answered HTTP 500."}
mail_ord_1dTwdTlLlfWFKhWUOKGtew	3	1798193986335	delivered	\N	1800785986335	{"id":"mail_ord_1dTwdTlLlfWFKhWUOKGtew","orderId":"ord_1dTwdTlLlfWFKhWUOKGtew","parcel":{"type":"email","to":"buyer@example.com","subject":"Your order #1001 from Stored Shop","text":"Thank you for your order #1001 from Stored Shop.\\n\\n1 × Signed print: $80.00\\n1 × Display typeface: $15.00\\n\\nSubtotal: $95.00\\nOnce: -$9.50\\nShipping: $4.00\\nTax: $8.55\\nTotal: $98.05\\n\\nShipping to:\\n12 Harbor Road\\nMonterey CA 93940\\nUS\\n\\nSee your order at any time:\\nhttp://127.0.0.1/order/ord_1dTwdTlLlfWFKhWUOKGtew/lc0JBk9MG-wh9d5AwajWAg\\n"},"receiver":"email","revision":3,"createdAt":1798193986335,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798453186335,"purgeAt":1800785986335}
evt_ord_1dTwdTlLlfWFKhWUOKGtew_2	2	1798193986335	sScZdRZ3PerZHBJHC6PMI9GK8U9-2ZYlZsl76VMyBrg	1798194018335	\N	{"id":"evt_ord_1dTwdTlLlfWFKhWUOKGtew_2","orderId":"ord_1dTwdTlLlfWFKhWUOKGtew","sequence":2,"parcel":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_1dTwdTlLlfWFKhWUOKGtew\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_acZXvLdaZPjiLrqTGVVczQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_1dTwdTlLlfWFKhWUOKGtew/lc0JBk9MG-wh9d5AwajWAg\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_NkRrzkE4fbVW4gH2_pGcPg\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2026-12-25T10:19:46.335Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"sScZdRZ3PerZHBJHC6PMI9GK8U9-2ZYlZsl76VMyBrg","revision":2,"createdAt":1798193986335,"state":"pending","group":"sScZdRZ3PerZHBJHC6PMI9GK8U9-2ZYlZsl76VMyBrg","dueAt":1798194018335,"attempts":0,"giveUpAt":1798453186335}
evt_ord_1dTwdTlLlfWFKhWUOKGtew_3	2	1798193986335	sScZdRZ3PerZHBJHC6PMI9GK8U9-2ZYlZsl76VMyBrg	1798194020335	\N	{"id":"evt_ord_1dTwdTlLlfWFKhWUOKGtew_3","orderId":"ord_1dTwdTlLlfWFKhWUOKGtew","sequence":3,"parcel":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_1dTwdTlLlfWFKhWUOKGtew\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_acZXvLdaZPjiLrqTGVVczQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_1dTwdTlLlfWFKhWUOKGtew/lc0JBk9MG-wh9d5AwajWAg\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_NkRrzkE4fbVW4gH2_pGcPg\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2026-12-25T10:19:46.335Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[{\\"id\\":\\"adj_xfY-d_zzEVNOUEWI9xu6Ig\\",\\"status\\":\\"completed\\",\\"totals\\":[{\\"type\\":\\"total\\",\\"amount\\":-500}],\\"type\\":\\"refund\\",\\"occurred_at\\":\\"2026-12-25T10:19:46.335Z\\"}],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"sScZdRZ3PerZHBJHC6PMI9GK8U9-2ZYlZsl76VMyBrg","revision":2,"createdAt":1798193986335,"state":"pending","group":"sScZdRZ3PerZHBJHC6PMI9GK8U9-2ZYlZsl76VMyBrg","dueAt":1798194020335,"attempts":0,"giveUpAt":1798453186335}
\.


--
-- Data for Name: schema_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_versions (owner, version) FROM stdin;
store	1
shop	2
\.


--
-- Data for Name: shop_catalog; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_catalog (id, live, latest, origin) FROM stdin;
1	1	1	{"currency":"USD","fingerprint":"2d9889917b35a6d7496e6faaf2f0184a9bfa34aeea99604e49df38d2d7c4957d","reading":{"version":1,"skipped":[]}}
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

COPY public.shop_orders (id, number, reservation_key, buyer_key, body, receipt, created_at, paid_at, cancelled_at) FROM stdin;
sale_7533122537220a8af1d00d7d488b7239	1001	chk_acZXvLdaZPjiLrqTGVVczQ.D9wWn2KWlalG38XuzswfJA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"fees":[],"tax":855,"total":9805,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]}}	{"handlerId":"sandbox","reference":"sandbox_a4JI0SmaG6l0ssfbON0g4w","amount":9805}	1798193987194	1798193987210	\N
sale_6ab46ce8b5cc8860a40ddb5c28ed0fe4	1002	chk_VpC_pyA6btvwY0BFjlVInA.f4VoZyWa_R433kwK7I-2RQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":800,"total":9200,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798193987601	\N	\N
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
chk_acZXvLdaZPjiLrqTGVVczQ.D9wWn2KWlalG38XuzswfJA	ordered	[{"itemId":"font","quantity":1},{"itemId":"print","quantity":1}]	[{"id":"code ONCE","title":"Once","limit":1}]	\N	1798193987166
chk_VpC_pyA6btvwY0BFjlVInA.f4VoZyWa_R433kwK7I-2RQ	ordered	[{"itemId":"print","quantity":1}]	[]	\N	1798193987581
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

COPY public.shop_stock (item_id, listed, on_hand, held) FROM stdin;
font	\N	\N	0
lamp	10	10	0
print	3	1	0
\.


--
-- Data for Name: shop_variants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_variants (generation, id, product_number, "position", body, price, sale_price, sale_starts_at, sale_ends_at, stock) FROM stdin;
1	lamp	0	0	{"id":"lamp","options":[],"price":3500,"stock":10,"requiresShipping":true,"taxable":true}	3500	\N	\N	\N	10
1	print	1	0	{"id":"print","options":[],"price":8000,"stock":3,"requiresShipping":true,"taxable":true}	8000	\N	\N	\N	3
1	font	2	0	{"id":"font","options":[],"price":1500,"requiresShipping":false,"taxable":true}	1500	\N	\N	\N	\N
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

CREATE INDEX carts_group_name ON public.carts USING btree (group_name, created_at, id) WHERE (group_name IS NOT NULL);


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

CREATE INDEX checkouts_group_name ON public.checkouts USING btree (group_name, created_at, id) WHERE (group_name IS NOT NULL);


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

CREATE INDEX idempotency_keys_group_name ON public.idempotency_keys USING btree (group_name, created_at, id) WHERE (group_name IS NOT NULL);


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

CREATE INDEX notes_group_name ON public.notes USING btree (group_name, created_at, id) WHERE (group_name IS NOT NULL);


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

CREATE INDEX orders_group_name ON public.orders USING btree (group_name, created_at, id) WHERE (group_name IS NOT NULL);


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

CREATE INDEX outbox_group_name ON public.outbox USING btree (group_name, created_at, id) WHERE (group_name IS NOT NULL);


--
-- Name: outbox_purge_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_purge_at ON public.outbox USING btree (purge_at) WHERE (purge_at IS NOT NULL);


--
-- Name: shop_orders_buyer_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shop_orders_buyer_key ON public.shop_orders USING btree (buyer_key);


--
-- Name: shop_search_1_keys_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shop_search_1_keys_idx ON public.shop_search_1 USING gin (keys);


--
-- Name: shop_orders shop_orders_reservation_key_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shop_orders
    ADD CONSTRAINT shop_orders_reservation_key_fkey FOREIGN KEY (reservation_key) REFERENCES public.shop_reservations(key);


--
-- PostgreSQL database dump complete
--

\unrestrict lJdCnanrB0fxeYAbQjl6mprRY138UCxxlGLzB2dkx5t3tycXjXx4zaSZhwgkru9

