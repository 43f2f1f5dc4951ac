--
-- PostgreSQL database dump
--

\restrict EgSKpvT7PQbTm4gCWi0x5f8qRKHPjis2HIRHfkzngRvXLnYqxWf2Th5GqhVbWzc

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
\.


--
-- Data for Name: checkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkouts (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
chk_3ppPtNNlt8shFqV8ymjmdg	2	1798728194029	\N	1798728214029	\N	{"phase":"completing","expiresAt":1798749794029,"id":"chk_3ppPtNNlt8shFqV8ymjmdg","revision":2,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"STUCEr4jVAy_5M7hyYX4lA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_3ppPtNNlt8shFqV8ymjmdg.2-OIhm6N5_a_E8AwxBGpgg","payments":[{"key":"chk_3ppPtNNlt8shFqV8ymjmdg.2-OIhm6N5_a_E8AwxBGpgg","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"claimed","stalls":0},"dueAt":1798728214029}
chk_vgvuQg8eg36Eziz-MHR7Sw	3	1798728194029	\N	1798728214029	\N	{"phase":"completing","expiresAt":1798749794029,"id":"chk_vgvuQg8eg36Eziz-MHR7Sw","revision":3,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"JqRZFQu7d6iNhKTP5MMhng","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_vgvuQg8eg36Eziz-MHR7Sw.X0dJZ3n9QXNUfY-7nUHa_w","payments":[{"key":"chk_vgvuQg8eg36Eziz-MHR7Sw.X0dJZ3n9QXNUfY-7nUHa_w","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"quoted","stalls":0},"dueAt":1798728214029}
chk_JG0Q4IuYYL4VaCmh0FFBlg	4	1798728194029	\N	1798728214029	\N	{"phase":"completing","expiresAt":1798749794029,"id":"chk_JG0Q4IuYYL4VaCmh0FFBlg","revision":4,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"73ZaWvF-ovDTd-jRdQcb8g","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_JG0Q4IuYYL4VaCmh0FFBlg.jHRR4mXstvO3Kt0atIROJg","payments":[{"key":"chk_JG0Q4IuYYL4VaCmh0FFBlg.jHRR4mXstvO3Kt0atIROJg","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0},"dueAt":1798728214029}
chk_O0OIZ5Ie74XHRl6vmWcXRw	5	1798728194029	\N	1798728214029	\N	{"phase":"completing","expiresAt":1798749794029,"id":"chk_O0OIZ5Ie74XHRl6vmWcXRw","revision":5,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"mRW3Q8f1o0b8zT9p2qaeNw","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_O0OIZ5Ie74XHRl6vmWcXRw.oF6pzWutEZPDL9KHDQDJnQ","payments":[{"key":"chk_O0OIZ5Ie74XHRl6vmWcXRw.oF6pzWutEZPDL9KHDQDJnQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_A9OpjZjfMKrxmHarGPUkXg"}],"reached":"authorized","stalls":0},"dueAt":1798728214029}
chk_nyS7nqqWVGwiVVa54u5tgg	6	1798728194029	\N	1798728214029	\N	{"phase":"completing","expiresAt":1798749794029,"id":"chk_nyS7nqqWVGwiVVa54u5tgg","revision":6,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"qRIu4BLiGDEXFIRe6l2Vig","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_nyS7nqqWVGwiVVa54u5tgg.9LrzeIE5VbZOCLpZx36BFg","payments":[{"key":"chk_nyS7nqqWVGwiVVa54u5tgg.9LrzeIE5VbZOCLpZx36BFg","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_mKPyOlVj5RpA04xDGXWXzg"}],"reached":"placed","stalls":0,"placed":{"id":"sale_d68227b5cc97e3b8a7f4aa183b4aa44c","label":"#1002"}},"dueAt":1798728214029}
chk_zvhjf0tLJAROBcYQX629oQ	7	1798728194029	\N	1798728214029	\N	{"phase":"completing","expiresAt":1798749794029,"id":"chk_zvhjf0tLJAROBcYQX629oQ","revision":7,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"ib506EWyTlBtk3EbjJznVg","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_zvhjf0tLJAROBcYQX629oQ.0KXXRK5ruQmKQ2Ae25sang","payments":[{"key":"chk_zvhjf0tLJAROBcYQX629oQ.0KXXRK5ruQmKQ2Ae25sang","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_j5-FrjpJxkfEU_Q-pG05Dw","captured":true}],"reached":"captured","stalls":0,"placed":{"id":"sale_f62f9dbb8201fb974d21a7885ab54090","label":"#1003"}},"dueAt":1798728214029}
chk_ZEwu2lAKMJPGrYxdpuxjVw	8	1798728194029	\N	1798728214029	\N	{"phase":"completing","expiresAt":1798749794029,"id":"chk_ZEwu2lAKMJPGrYxdpuxjVw","revision":8,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"5c3EgZASczNw95pVMTcSmA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_ZEwu2lAKMJPGrYxdpuxjVw.iK2ucSqTCKoB09NnzDSaiQ","payments":[{"key":"chk_ZEwu2lAKMJPGrYxdpuxjVw.iK2ucSqTCKoB09NnzDSaiQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_HPgN6cI7o8duBiayR_mTnA","captured":true}],"reached":"paid","stalls":0,"placed":{"id":"sale_027d29f3fe09a07e542f09e7177961b5","label":"#1004"}},"dueAt":1798728214029}
chk_RcdVEMhuUfFQUbRXMNJUog	5	1798728194029	\N	1798728214029	\N	{"phase":"completing","expiresAt":1798749794029,"id":"chk_RcdVEMhuUfFQUbRXMNJUog","revision":5,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"YvE5aQFlSgVSTaIS4YZCqA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_RcdVEMhuUfFQUbRXMNJUog.Gd1DpM3gjgR52IVWNchoDw","payments":[{"key":"chk_RcdVEMhuUfFQUbRXMNJUog.Gd1DpM3gjgR52IVWNchoDw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0,"failure":{"needsUpdate":false,"message":{"type":"error","code":"payment_failed","path":"$.payment.instruments[0]","content":"The payment was declined. Try another payment method.","severity":"recoverable"},"text":{"key":"payment.declined"},"byProcessor":true}},"dueAt":1798728214029}
chk_Y9xZPRwbA2fhJoy6GlrHZw	9	1798728194029	\N	\N	1806504194029	{"phase":"completed","expiresAt":1798749794029,"purgeAt":1806504194029,"id":"chk_Y9xZPRwbA2fhJoy6GlrHZw","revision":9,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"JKS1TdJrgcneB0WAY2OTvQ","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"shownTotal":{"total":1650,"currency":"USD"},"order":{"id":"ord_EZTP8xGKgqqQE9eaGVYgOQ","label":"#1005","secret":"B_AqWELYd8BhPXCTsdlP-g"}}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, currency, revenue, refunded, orders) FROM stdin;
2026-12-31	https://platform.example/profile	rest	USD	1650	500	1
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
HdmVkb93-80pTFrF1sv5s2F_22NppDWHoARcQabeDng	1	1798728194029	\N	\N	1798900994029	{"id":"HdmVkb93-80pTFrF1sv5s2F_22NppDWHoARcQabeDng","revision":1,"createdAt":1798728194029,"fingerprints":{"input":"UpwaVeFaQb2-wg-jpLgMlLh2axI-oi6kgNHUuN4rpa0","bytes":"Wd7AulL82qjK2xModPO26JYf-rjH0W8Jei-T9Cm0JPc"},"heldUntil":1798728214029,"purgeAt":1798900994029}
arxHvnCCeEBee2oaXELCOLN94TMYK0NKMreBYWxzUZk	1	1798728194029	\N	\N	1798900994029	{"id":"arxHvnCCeEBee2oaXELCOLN94TMYK0NKMreBYWxzUZk","revision":1,"createdAt":1798728194029,"fingerprints":{"input":"pRuyeb4jxU3Q4RJPF-Ka0vJTBnwE0HmwzEDhlJIN5EQ","bytes":"zj6_OpT1yIjgMKChiEDzqlPZygCAI2GTnmFnuU_1mPw"},"heldUntil":1798728214029,"purgeAt":1798900994029}
TptD_NUgRGBAgww0j7ShC3NBQcEeD87TInrFLt4idqM	1	1798728194029	\N	\N	1798900994029	{"id":"TptD_NUgRGBAgww0j7ShC3NBQcEeD87TInrFLt4idqM","revision":1,"createdAt":1798728194029,"fingerprints":{"input":"C8XC0EzNcc9Bf8sh6Vdpb-NEsF7OjyEPGmwkH-LQNq8","bytes":"BfE97pE-COom47P8JgM5t1P-9r2NWsKYEQDNRH96t6M"},"heldUntil":1798728214029,"purgeAt":1798900994029}
tZJAp6rmC-EeO9JY1xtlDt4-k2C5qyLoNhMP2li7Mlw	1	1798728194029	\N	\N	1798900994029	{"id":"tZJAp6rmC-EeO9JY1xtlDt4-k2C5qyLoNhMP2li7Mlw","revision":1,"createdAt":1798728194029,"fingerprints":{"input":"x3-wm-z6JV2YVRHRprj3bqvCFZHjqLPzwmSTflocysw","bytes":"kHj6yEkUh9ZAixNf3ozPcV52Vu5AYLYlKH3d0UhNgq0"},"heldUntil":1798728214029,"purgeAt":1798900994029}
kh1RlEYnA4YBZjHJLEfqmGya2T2vxL2g_bdfT1plDGY	1	1798728194029	\N	\N	1798900994029	{"id":"kh1RlEYnA4YBZjHJLEfqmGya2T2vxL2g_bdfT1plDGY","revision":1,"createdAt":1798728194029,"fingerprints":{"input":"G-yuyQPqNpNBaeRNX73IoLlJdJ2udiMMu8c9SPq_LFw","bytes":"iPOy44tUmiVIdhZzeOxz3ywfYKbcgIh17uNT_RHe-3k"},"heldUntil":1798728214029,"purgeAt":1798900994029}
QqiNRegDR8BxK-1PDJfOK5etOqIS7xwHEke1vb-fPw4	1	1798728194029	\N	\N	1798900994029	{"id":"QqiNRegDR8BxK-1PDJfOK5etOqIS7xwHEke1vb-fPw4","revision":1,"createdAt":1798728194029,"fingerprints":{"input":"SK7Bq25l66JRX3s4m6TJKz1wQxDu4L9q9pS315A8GjM","bytes":"gTkJ3PMwSDJWzwU9Tul0x_nPcvPGenCcy85BBeiChU8"},"heldUntil":1798728214029,"purgeAt":1798900994029}
iBNoiGNLvKyjndKKdy3XQ5WKsMNLj4__goIatAODY0M	1	1798728194029	\N	\N	1798900994029	{"id":"iBNoiGNLvKyjndKKdy3XQ5WKsMNLj4__goIatAODY0M","revision":1,"createdAt":1798728194029,"fingerprints":{"input":"LwTPkpz7Z-sTzVdiKY6b8hzqSrRi_S9uCo9tZ3NUDtY","bytes":"b5QH1FiU2UUmZQbTrGtnf4hZq8fMs22zXmgYvu9NzR0"},"heldUntil":1798728214029,"purgeAt":1798900994029}
aDfUV0BEJvlTUewm4d-Alz2zMS7waoq0AAUXPoyIDHA	1	1798728194029	\N	\N	1798900994029	{"id":"aDfUV0BEJvlTUewm4d-Alz2zMS7waoq0AAUXPoyIDHA","revision":1,"createdAt":1798728194029,"fingerprints":{"input":"TiAXP4Lv9NMa_OX5aVSEKPccxEV1unOdx8u0CvfeA3M","bytes":"xvg2bDpBJsiO3W9768eWIv9OFKoWDL5jM6g6hGjS0LQ"},"heldUntil":1798728214029,"purgeAt":1798900994029}
WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y	2	1798728194029	\N	\N	1798900994029	{"id":"WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y","revision":2,"createdAt":1798728194029,"fingerprints":{"input":"cRBY64bhj7yRowjj7r8JS7wmUuAxX8K5Ka8FEFQS5ss","bytes":"ZByLaHJ9jjDnc8SuTqD3d9CJzcNDoN8LgQ8njBQSfeY"},"purgeAt":1798900994029,"outcome":{"status":"success","body":{"id":"chk_Y9xZPRwbA2fhJoy6GlrHZw","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"total","amount":1500}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":1500},{"type":"tax","display_text":"Tax","amount":150,"lines":[{"display_text":"Tax 10%","amount":150}]},{"type":"total","display_text":"Total","amount":1650}],"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_EZTP8xGKgqqQE9eaGVYgOQ","label":"#1005","permalink_url":"http://127.0.0.1/order/ord_EZTP8xGKgqqQE9eaGVYgOQ/B_AqWELYd8BhPXCTsdlP-g"}}}}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	1	1798728194029	\N	\N	\N	{"id":"gateway:signing-keys","revision":1,"createdAt":1798728194029,"value":[{"kid":"MGTku64K94usup-b-j_li35goIwKsGWLFn-WbsptEtM","material":"ljFCJTZhYGefevxz.EBUcxqE8NALsnhsbIVgu0LkD0gwfy-yR82_HCSC6O0ZMmY8P2FJd3Sl5CAi_mqG82pdeOojS6OgwVoNEmkKlQx_56Z0bjLF7YmJEjGKvWhpN9zlrg8VcR_e-muHyGtk_WReTFy4IXTmVBFnQBESXKC_-iewfqSPx6VH4-I1_W5kVgAArmvWjPQPJY17Sx_VQv9AQzJ4QBZsYjfS9qU4oYdPemfpsvi_Yb9GfbpCO-SGiqXbSJdvWLqV3gBTT9d-bXATIXzb_ApRGh6L1K_fucDnwX6yIdY9OJLPnh7GauzlM4uxO.0yhV6Q8xnDmWphJLirGbLw","createdAt":1798728194029,"signsFrom":1798728194029}]}
sandbox:chk_JG0Q4IuYYL4VaCmh0FFBlg.jHRR4mXstvO3Kt0atIROJg	1	1798728194029	\N	\N	\N	{"id":"sandbox:chk_JG0Q4IuYYL4VaCmh0FFBlg.jHRR4mXstvO3Kt0atIROJg","revision":1,"createdAt":1798728194029,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_fubP5evTcbKRXw6Rp0n-Sw"},"state":"open"}}
sandbox:chk_O0OIZ5Ie74XHRl6vmWcXRw.oF6pzWutEZPDL9KHDQDJnQ	1	1798728194029	\N	\N	\N	{"id":"sandbox:chk_O0OIZ5Ie74XHRl6vmWcXRw.oF6pzWutEZPDL9KHDQDJnQ","revision":1,"createdAt":1798728194029,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_A9OpjZjfMKrxmHarGPUkXg"},"state":"open"}}
sandbox:chk_nyS7nqqWVGwiVVa54u5tgg.9LrzeIE5VbZOCLpZx36BFg	1	1798728194029	\N	\N	\N	{"id":"sandbox:chk_nyS7nqqWVGwiVVa54u5tgg.9LrzeIE5VbZOCLpZx36BFg","revision":1,"createdAt":1798728194029,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_mKPyOlVj5RpA04xDGXWXzg"},"state":"open"}}
sandbox:chk_zvhjf0tLJAROBcYQX629oQ.0KXXRK5ruQmKQ2Ae25sang	2	1798728194029	\N	\N	\N	{"id":"sandbox:chk_zvhjf0tLJAROBcYQX629oQ.0KXXRK5ruQmKQ2Ae25sang","revision":2,"createdAt":1798728194029,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_j5-FrjpJxkfEU_Q-pG05Dw"},"state":"captured"}}
sandbox:chk_ZEwu2lAKMJPGrYxdpuxjVw.iK2ucSqTCKoB09NnzDSaiQ	2	1798728194029	\N	\N	\N	{"id":"sandbox:chk_ZEwu2lAKMJPGrYxdpuxjVw.iK2ucSqTCKoB09NnzDSaiQ","revision":2,"createdAt":1798728194029,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_HPgN6cI7o8duBiayR_mTnA"},"state":"captured"}}
sandbox:chk_RcdVEMhuUfFQUbRXMNJUog.Gd1DpM3gjgR52IVWNchoDw	1	1798728194029	\N	\N	1801320194029	{"id":"sandbox:chk_RcdVEMhuUfFQUbRXMNJUog.Gd1DpM3gjgR52IVWNchoDw","revision":1,"createdAt":1798728194029,"purgeAt":1801320194029,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"declined","reason":"The payment was declined. Try another payment method.","reasonKey":"payment.declined"},"state":"open"}}
sandbox:chk_Y9xZPRwbA2fhJoy6GlrHZw.GCCHgp6Xm4GDAQbU_nYHtg	2	1798728194029	\N	\N	\N	{"id":"sandbox:chk_Y9xZPRwbA2fhJoy6GlrHZw.GCCHgp6Xm4GDAQbU_nYHtg","revision":2,"createdAt":1798728194029,"value":{"amount":1650,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_0wm2Q1e2aZ4AAMF5aTZwYA"},"state":"captured"}}
audit:aud_VRmJPxPHNiK6NlW1qt8I6g	1	1798728194029	audit	\N	1861800194029	{"id":"audit:aud_VRmJPxPHNiK6NlW1qt8I6g","revision":1,"createdAt":1798728194029,"group":"audit","purgeAt":1861800194029,"value":{"action":"order.refund","target":"ord_EZTP8xGKgqqQE9eaGVYgOQ","details":{"amount":500,"currency":"USD"},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"28c4e958-48f9-4c6b-a937-a9e1b39f550b","outcome":"unknown"}}
insight:day:2026-12-31	1	1798675200000	insight:days	\N	1833321600000	{"id":"insight:day:2026-12-31","revision":1,"createdAt":1798675200000,"group":"insight:days","purgeAt":1833321600000,"value":{"platforms":[{"platform":"https://platform.example/profile","proof":"registered","transports":{"rest":{"searches":0,"carts":0,"checkouts":9}}}],"reasons":[]}}
insight:platforms	1	1798728194029	\N	\N	\N	{"id":"insight:platforms","revision":1,"createdAt":1798728194029,"value":[{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","calls":10,"firstAt":1798728194029,"lastAt":1798728194029,"capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"],"transports":["rest"]}]}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2026-12-31	https://platform.example/profile	rest	1650	500	ord_EZTP8xGKgqqQE9eaGVYgOQ	1798728194029	[264457798312509,140213968888197,8321161804964,118629663853918,206978597005471,133447384278077,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094,245996543865243,91958501796112,91124350183889,231122564748622,177300536469768,20906834070273,110971456610898,252284760742303,213205963097099,130355623238097,229783691998773,268942686342903]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
8321161804964	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
20906834070273	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
26582139015943	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
49944472902968	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
88890134272094	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
91124350183889	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
91958501796112	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
100259595167904	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
110971456610898	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
117012728208438	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
118629663853918	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
120658770579673	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
130355623238097	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
133447384278077	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
140213968888197	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
163862553814586	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
175401372584012	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
177300536469768	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
206978597005471	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
213205963097099	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
226565634438534	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
229783691998773	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
231122564748622	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
245996543865243	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
252284760742303	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
255196137584871	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
264457798312509	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
268942686342903	1798728194029	ord_EZTP8xGKgqqQE9eaGVYgOQ
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
ord_EZTP8xGKgqqQE9eaGVYgOQ	2	1798728194029	1005	1798728214029	\N	{"id":"ord_EZTP8xGKgqqQE9eaGVYgOQ","revision":2,"createdAt":1798728194029,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"B_AqWELYd8BhPXCTsdlP-g","group":"1005","checkoutId":"chk_Y9xZPRwbA2fhJoy6GlrHZw","shopOrderId":"sale_b5e1d24ecc2fafe70a9b63b68fa3b3e2","label":"#1005","transport":"rest","context":{"currency":"USD","language":"en"},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"payments":[{"key":"chk_Y9xZPRwbA2fhJoy6GlrHZw.GCCHgp6Xm4GDAQbU_nYHtg","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":1650,"currency":"USD","reference":"sandbox_0wm2Q1e2aZ4AAMF5aTZwYA","captured":true}],"events":[],"adjustments":[{"id":"adj_Bxza_0xBs-CxccsftF5v9w","type":"refund","occurred_at":"2026-12-31T14:43:14.029Z","status":"pending","totals":[{"type":"total","amount":-500}],"paymentKey":"chk_Y9xZPRwbA2fhJoy6GlrHZw.GCCHgp6Xm4GDAQbU_nYHtg"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"webhooksSent":1,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"dueAt":1798728214029}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
evt_ord_EZTP8xGKgqqQE9eaGVYgOQ_1	3	1798728194029	ol9T6ynKA3-P8EDFtsJMmozLlyks9eGsRQDi_qbY4jo	1798728196044	\N	{"id":"evt_ord_EZTP8xGKgqqQE9eaGVYgOQ_1","orderId":"ord_EZTP8xGKgqqQE9eaGVYgOQ","sequence":1,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"ord_EZTP8xGKgqqQE9eaGVYgOQ","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_EZTP8xGKgqqQE9eaGVYgOQ\\",\\"label\\":\\"#1005\\",\\"checkout_id\\":\\"chk_Y9xZPRwbA2fhJoy6GlrHZw\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_EZTP8xGKgqqQE9eaGVYgOQ/B_AqWELYd8BhPXCTsdlP-g\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"total\\",\\"amount\\":1500}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":1500},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":150,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":150}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":1650}]}"},"receiver":"ol9T6ynKA3-P8EDFtsJMmozLlyks9eGsRQDi_qbY4jo","revision":3,"createdAt":1798728194029,"state":"pending","group":"ol9T6ynKA3-P8EDFtsJMmozLlyks9eGsRQDi_qbY4jo","dueAt":1798728196044,"attempts":1,"giveUpAt":1798987394029,"lastError":"The receiver answered HTTP 500."}
mail_ord_EZTP8xGKgqqQE9eaGVYgOQ	3	1798728194029	delivered	\N	1801320194029	{"id":"mail_ord_EZTP8xGKgqqQE9eaGVYgOQ","orderId":"ord_EZTP8xGKgqqQE9eaGVYgOQ","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1005 from Stored Shop","text":"Thank you for your order #1005 from Stored Shop.\\n\\n1 × Display typeface: $15.00\\n\\nSubtotal: $15.00\\nTax: $1.50\\n· Tax 10%: $1.50\\nTotal: $16.50\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_EZTP8xGKgqqQE9eaGVYgOQ/B_AqWELYd8BhPXCTsdlP-g\\n"},"receiver":"email","revision":3,"createdAt":1798728194029,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798987394029,"purgeAt":1801320194029}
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
orders	1005
\.


--
-- Data for Name: shop_discount_uses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_discount_uses (id, uses) FROM stdin;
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
sale_56e4e2e790f23eee96ac26fbe5a162ce	1001	chk_O0OIZ5Ie74XHRl6vmWcXRw.oF6pzWutEZPDL9KHDQDJnQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798728197028	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_d68227b5cc97e3b8a7f4aa183b4aa44c	1002	chk_nyS7nqqWVGwiVVa54u5tgg.9LrzeIE5VbZOCLpZx36BFg	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798728197291	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_f62f9dbb8201fb974d21a7885ab54090	1003	chk_zvhjf0tLJAROBcYQX629oQ.0KXXRK5ruQmKQ2Ae25sang	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798728197524	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_027d29f3fe09a07e542f09e7177961b5	1004	chk_ZEwu2lAKMJPGrYxdpuxjVw.iK2ucSqTCKoB09NnzDSaiQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_HPgN6cI7o8duBiayR_mTnA","amount":4250,"currency":"USD"}]	1798728197719	1798728197757	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_b5e1d24ecc2fafe70a9b63b68fa3b3e2	1005	chk_Y9xZPRwbA2fhJoy6GlrHZw.GCCHgp6Xm4GDAQbU_nYHtg	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_0wm2Q1e2aZ4AAMF5aTZwYA","amount":1650,"currency":"USD"}]	1798728198038	1798728198051	\N	[{"itemId":"font","quantity":1}]	0	1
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
chk_vgvuQg8eg36Eziz-MHR7Sw.X0dJZ3n9QXNUfY-7nUHa_w	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798728194029
chk_JG0Q4IuYYL4VaCmh0FFBlg.jHRR4mXstvO3Kt0atIROJg	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798728194029
chk_O0OIZ5Ie74XHRl6vmWcXRw.oF6pzWutEZPDL9KHDQDJnQ	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798728194029
chk_nyS7nqqWVGwiVVa54u5tgg.9LrzeIE5VbZOCLpZx36BFg	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798728194029
chk_zvhjf0tLJAROBcYQX629oQ.0KXXRK5ruQmKQ2Ae25sang	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798728194029
chk_ZEwu2lAKMJPGrYxdpuxjVw.iK2ucSqTCKoB09NnzDSaiQ	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798728194029
chk_RcdVEMhuUfFQUbRXMNJUog.Gd1DpM3gjgR52IVWNchoDw	released	[{"itemId":"lamp","quantity":1}]	[]	\N	1798728194029
chk_Y9xZPRwbA2fhJoy6GlrHZw.GCCHgp6Xm4GDAQbU_nYHtg	ordered	[{"itemId":"font","quantity":1}]	[]	\N	1798728194029
\.


--
-- Data for Name: shop_stock; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_stock (item_id, listed, on_hand, held, shared_id, shelf, owed, filed, is_counted) FROM stdin;
font	\N	\N	0	\N	\N	1	\N	0
lamp	10	6	2	\N	10	4	10	1
print	3	3	0	\N	3	0	3	1
\.


--
-- Data for Name: shop_stock_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_stock_keys (key, fingerprint, created_at) FROM stdin;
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

\unrestrict EgSKpvT7PQbTm4gCWi0x5f8qRKHPjis2HIRHfkzngRvXLnYqxWf2Th5GqhVbWzc

