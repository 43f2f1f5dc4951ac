--
-- PostgreSQL database dump
--

\restrict grSpnUcbGn3Fcf20O0GG3cAeztK746e2cPsJkoCIKPqkRNUuOJ4ylinIPa7JI2k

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
\.


--
-- Data for Name: checkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkouts (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
chk_mc4aRYoIs6sMz199WZXpPQ	2	1798318768793	\N	1798318788793	\N	{"id":"chk_mc4aRYoIs6sMz199WZXpPQ","revision":2,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"Gzc-0C6hMr4W7n1yj2G0MQ","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340368793,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"handlerId":"sandbox","key":"chk_mc4aRYoIs6sMz199WZXpPQ.2uw2f_xhi_P3OYtD0FjR-w","reached":"claimed","stalls":0},"dueAt":1798318788793}
chk_omYhh8o0ytxq6q1GUNi-Xw	3	1798318768793	\N	1798318788793	\N	{"id":"chk_omYhh8o0ytxq6q1GUNi-Xw","revision":3,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"60wQ9hxPVQdG_U4qw-rzyA","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340368793,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"handlerId":"sandbox","key":"chk_omYhh8o0ytxq6q1GUNi-Xw.b31gzfjNHLLD-KfIfV6nYQ","reached":"quoted","stalls":0},"dueAt":1798318788793}
chk_RJGL2PX-b1cO1D5zyik5ZA	4	1798318768793	\N	1798318788793	\N	{"id":"chk_RJGL2PX-b1cO1D5zyik5ZA","revision":4,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"YZt0-p97g6QePcZET4H7Wg","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340368793,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"handlerId":"sandbox","key":"chk_RJGL2PX-b1cO1D5zyik5ZA.qyug8qd6heTl4zaUZoDxwA","reached":"reserved","stalls":0},"dueAt":1798318788793}
chk_hL44jnG5Qza-ybu8PCAxNA	5	1798318768793	\N	1798318788793	\N	{"id":"chk_hL44jnG5Qza-ybu8PCAxNA","revision":5,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"toTrrm1zD4-JfWNLKk4SPA","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340368793,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"handlerId":"sandbox","key":"chk_hL44jnG5Qza-ybu8PCAxNA.NUowEbnlnMlx64SM_tn9Uw","reached":"authorized","stalls":0,"reference":"sandbox_ZVJRsyzljHlCw4bFkHaFsw"},"dueAt":1798318788793}
chk_NUVgDcYAowQyUZdtd17MVA	6	1798318768793	\N	1798318788793	\N	{"id":"chk_NUVgDcYAowQyUZdtd17MVA","revision":6,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"MSYMoUCn0XmyEWh4jrHuZw","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340368793,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"handlerId":"sandbox","key":"chk_NUVgDcYAowQyUZdtd17MVA.kpZ-YLiZS6MrnbktyQ9mIw","reached":"placed","stalls":0,"reference":"sandbox_RFhdB4HhQZ9BhjdQyssEqw","placed":{"id":"sale_c47827e3f72d93ac60b14a7927a042a7","label":"#1002"}},"dueAt":1798318788793}
chk_kYdkUsnPEKs28QAYw57V0A	7	1798318768793	\N	1798318788793	\N	{"id":"chk_kYdkUsnPEKs28QAYw57V0A","revision":7,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"PT5wefCCV-1UjM211thDlg","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340368793,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"handlerId":"sandbox","key":"chk_kYdkUsnPEKs28QAYw57V0A.5mXki-2HZQSElOW28HwvwQ","reached":"captured","stalls":0,"reference":"sandbox_vObKXsI_5QKwUbr4QRyowg","placed":{"id":"sale_61e036a1b81cc084459c4ec47c2edff2","label":"#1003"}},"dueAt":1798318788793}
chk_eHfuLXvXKaniiDBuSfbcRg	8	1798318768793	\N	1798318788793	\N	{"id":"chk_eHfuLXvXKaniiDBuSfbcRg","revision":8,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"FX2VxHlW5a1UtCTfipkKug","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340368793,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"handlerId":"sandbox","key":"chk_eHfuLXvXKaniiDBuSfbcRg.7Niq_rv18_KMfDgAqaG1GQ","reached":"paid","stalls":0,"reference":"sandbox_98fyjk6_uBtDNGsH9ArmLQ","placed":{"id":"sale_0174bc19223e6bd0a9d14b03ee4b2111","label":"#1004"}},"dueAt":1798318788793}
chk_yd8ry0JsPDEC-R_2e3NgLw	5	1798318768793	\N	1798318788793	\N	{"id":"chk_yd8ry0JsPDEC-R_2e3NgLw","revision":5,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"2Zbem8nXtcIws8ehOKKtNg","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340368793,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"handlerId":"sandbox","key":"chk_yd8ry0JsPDEC-R_2e3NgLw.6HHmhTWEcDAuTMRohfOIGA","reached":"reserved","stalls":0,"setback":{"message":{"type":"error","code":"payment_failed","path":"$.payment.instruments[0]","content":"The payment was declined. Try another payment method.","severity":"recoverable"},"needsUpdate":false}},"dueAt":1798318788793}
chk_daGbf9L130tVjbnpbC3bUg	9	1798318768793	\N	\N	1806094768793	{"id":"chk_daGbf9L130tVjbnpbC3bUg","revision":9,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"9gF4llDrcWrLhPBRexUCMA","contents":{"lines":[{"id":"li_1","itemId":"font","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"font","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"shippingOptions":[],"fees":[],"tax":150,"total":1650},"phase":"completed","expiresAt":1798340368793,"purgeAt":1806094768793,"order":{"id":"ord_d_PZND9RXy6PLi_gxHZbsw","label":"#1005","secret":"Dy0nUIqAwg7nvUsmJrypow"}}
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
E3izHrWSG5DUz0e93V0oykDGex9hm9WGocASGP5Ysog	1	1798318768793	\N	\N	1798491568793	{"id":"E3izHrWSG5DUz0e93V0oykDGex9hm9WGocASGP5Ysog","revision":1,"createdAt":1798318768793,"fingerprints":{"input":"7-102A2r3tLCyijIQD3fJGukFbvN4ZWPkFve-7q7QH4","bytes":"-l02zrZrbMFa6KFEKFuaG7V1FvijQWE50ZO69IvH4xs"},"heldUntil":1798318788793,"purgeAt":1798491568793}
-B_dfg_jwKuXJMXmMTTmP9JEht_VLwAfs0Cb2bhdZJ8	1	1798318768793	\N	\N	1798491568793	{"id":"-B_dfg_jwKuXJMXmMTTmP9JEht_VLwAfs0Cb2bhdZJ8","revision":1,"createdAt":1798318768793,"fingerprints":{"input":"GeIMtwsdNvayWoUdDVOWMYkPzJmTYPrmPSUupC_Xvg4","bytes":"C-PIQYkLuDC2FN9wI1k8YlaYRXVT3qHnc8cq31ly7Ck"},"heldUntil":1798318788793,"purgeAt":1798491568793}
G-e4gpM3_4pH4Tu-XOCJI44QgpK_Wu8R0HnrqSDNe-4	1	1798318768793	\N	\N	1798491568793	{"id":"G-e4gpM3_4pH4Tu-XOCJI44QgpK_Wu8R0HnrqSDNe-4","revision":1,"createdAt":1798318768793,"fingerprints":{"input":"hL3K1qFCiqtQqJVdtl7nhLzaDb976HUiaOH9s5G2eN0","bytes":"E6iVHIO1m4SUaaSQIXoZfjNYA_GL_2bFqnW0UQR9Q4s"},"heldUntil":1798318788793,"purgeAt":1798491568793}
bCyIYZOtdg41ODZKoSUv9x6Q0TOsU9aYsQUbwRfUfU8	1	1798318768793	\N	\N	1798491568793	{"id":"bCyIYZOtdg41ODZKoSUv9x6Q0TOsU9aYsQUbwRfUfU8","revision":1,"createdAt":1798318768793,"fingerprints":{"input":"a5Enkucf1TWXtq5vVHAOhdtV_c74GDqX0P5wZpyPkSQ","bytes":"_Z8eYGKn31sApp1_xEbDk8tSiCsODVcYezgrYh9ecFc"},"heldUntil":1798318788793,"purgeAt":1798491568793}
-fGmMph8N53T4PCI-tarCo3h_v5yMbjjhzttl4LXMYg	1	1798318768793	\N	\N	1798491568793	{"id":"-fGmMph8N53T4PCI-tarCo3h_v5yMbjjhzttl4LXMYg","revision":1,"createdAt":1798318768793,"fingerprints":{"input":"vwnEagXgWLPwYW9VeSls8_zz9AuxEf01gXsJkphDN1c","bytes":"fI1FHXiW1pICAls-EFMQMNTv_5oJ_o0DWsTE8jhsEZc"},"heldUntil":1798318788793,"purgeAt":1798491568793}
JjKaNOoF8fFCJLUlteAN_tQenXxpPyb5ogT8BUmvn24	1	1798318768793	\N	\N	1798491568793	{"id":"JjKaNOoF8fFCJLUlteAN_tQenXxpPyb5ogT8BUmvn24","revision":1,"createdAt":1798318768793,"fingerprints":{"input":"0kgxT6f_5gy6Umb3GZOPb4PP6Zn69-d4BO6J3OiFXOk","bytes":"MjQXelessKlhrVpvMXO1JFrESDFZtS-I2VaRzorlxPg"},"heldUntil":1798318788793,"purgeAt":1798491568793}
lY1L5Lopt306k68kSvgQwHis-ww4wZL83iI4bAu4y4U	1	1798318768793	\N	\N	1798491568793	{"id":"lY1L5Lopt306k68kSvgQwHis-ww4wZL83iI4bAu4y4U","revision":1,"createdAt":1798318768793,"fingerprints":{"input":"pgOryns2Xgsemd8MGt36F1evvcKDxgAe4BSb7oiAPt4","bytes":"lbvV6__-KwpXbP3F1HyTqey87c_XB0MoCGFk4WWT8wQ"},"heldUntil":1798318788793,"purgeAt":1798491568793}
piOMDwBy8Er5wQXIKd3emfwb2Nk5w-hYGURtUaIdHSs	1	1798318768793	\N	\N	1798491568793	{"id":"piOMDwBy8Er5wQXIKd3emfwb2Nk5w-hYGURtUaIdHSs","revision":1,"createdAt":1798318768793,"fingerprints":{"input":"iuAo0XFj1pkzbRiGHY-HpPDVwDD-G68hVuhFN0NA3DM","bytes":"RtpRmqKb9r_o3HZBQ-KL-aJUtYmGZHFjUcoP476Pzug"},"heldUntil":1798318788793,"purgeAt":1798491568793}
WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y	2	1798318768793	\N	\N	1798491568793	{"id":"WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y","revision":2,"createdAt":1798318768793,"fingerprints":{"input":"LfPytkabKcE8J3bw8DbdOcboOIaQVt-XgIu8JH1TfQY","bytes":"ZByLaHJ9jjDnc8SuTqD3d9CJzcNDoN8LgQ8njBQSfeY"},"purgeAt":1798491568793,"outcome":{"status":"success","body":{"id":"chk_daGbf9L130tVjbnpbC3bUg","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"total","amount":1500}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":1500},{"type":"tax","display_text":"Tax","amount":150},{"type":"total","display_text":"Total","amount":1650}],"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_d_PZND9RXy6PLi_gxHZbsw","label":"#1005","permalink_url":"http://127.0.0.1/order/ord_d_PZND9RXy6PLi_gxHZbsw/Dy0nUIqAwg7nvUsmJrypow"}}}}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	1	1798318768793	\N	\N	\N	{"id":"gateway:signing-keys","revision":1,"createdAt":1798318768793,"value":[{"kid":"KxJptOoyv6c0i7s37WA7VOXY0NuW_4P65Qikn1yvCI0","material":"V6SzdVnWGApkUo--.eCOZutNM9OwX_oPDK7i7ep2pT4mrxAdyHeFY_4lGhnrCDt0-LxTFDZbNhWpCT-4lj9dKaZNt57pJTtbRMNY5MH_qjYwr5tILZPInOO9XRytQjvlZleh443odFriKXOD5Zb2_EUin5j9qPDdAA1ttGGoXCHJeNninb97QIH7qoYkOvEhpwdDoKCXTSE0uIFfWKmbUZ1IB3peGBX0lJN8u0icDuEtFIKzrmdQCPx7Ouy6PtVqcnIU-bITNDgJID6Lh9eeA4NaVYb2EFr81UqBsqejVsesuzvAsDDJ42AzG-PvAoMdY.nBcKm2epGw2ofbFYYsN4fA","createdAt":1798318768793,"signsFrom":1798318768793}]}
sandbox:chk_RJGL2PX-b1cO1D5zyik5ZA.qyug8qd6heTl4zaUZoDxwA	1	1798318768793	\N	\N	\N	{"id":"sandbox:chk_RJGL2PX-b1cO1D5zyik5ZA.qyug8qd6heTl4zaUZoDxwA","revision":1,"createdAt":1798318768793,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_ir5ppSDNZVHOOcXRGeWZQQ"},"state":"open"}}
sandbox:chk_hL44jnG5Qza-ybu8PCAxNA.NUowEbnlnMlx64SM_tn9Uw	1	1798318768793	\N	\N	\N	{"id":"sandbox:chk_hL44jnG5Qza-ybu8PCAxNA.NUowEbnlnMlx64SM_tn9Uw","revision":1,"createdAt":1798318768793,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_ZVJRsyzljHlCw4bFkHaFsw"},"state":"open"}}
sandbox:chk_NUVgDcYAowQyUZdtd17MVA.kpZ-YLiZS6MrnbktyQ9mIw	1	1798318768793	\N	\N	\N	{"id":"sandbox:chk_NUVgDcYAowQyUZdtd17MVA.kpZ-YLiZS6MrnbktyQ9mIw","revision":1,"createdAt":1798318768793,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_RFhdB4HhQZ9BhjdQyssEqw"},"state":"open"}}
sandbox:chk_kYdkUsnPEKs28QAYw57V0A.5mXki-2HZQSElOW28HwvwQ	2	1798318768793	\N	\N	\N	{"id":"sandbox:chk_kYdkUsnPEKs28QAYw57V0A.5mXki-2HZQSElOW28HwvwQ","revision":2,"createdAt":1798318768793,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_vObKXsI_5QKwUbr4QRyowg"},"state":"captured"}}
sandbox:chk_eHfuLXvXKaniiDBuSfbcRg.7Niq_rv18_KMfDgAqaG1GQ	2	1798318768793	\N	\N	\N	{"id":"sandbox:chk_eHfuLXvXKaniiDBuSfbcRg.7Niq_rv18_KMfDgAqaG1GQ","revision":2,"createdAt":1798318768793,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_98fyjk6_uBtDNGsH9ArmLQ"},"state":"captured"}}
sandbox:chk_yd8ry0JsPDEC-R_2e3NgLw.6HHmhTWEcDAuTMRohfOIGA	1	1798318768793	\N	\N	\N	{"id":"sandbox:chk_yd8ry0JsPDEC-R_2e3NgLw.6HHmhTWEcDAuTMRohfOIGA","revision":1,"createdAt":1798318768793,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"declined","reason":"The payment was declined. Try another payment method."},"state":"open"}}
sandbox:chk_daGbf9L130tVjbnpbC3bUg.lQ-jP1piDx09IC8RjsFa_A	2	1798318768793	\N	\N	\N	{"id":"sandbox:chk_daGbf9L130tVjbnpbC3bUg.lQ-jP1piDx09IC8RjsFa_A","revision":2,"createdAt":1798318768793,"value":{"amount":1650,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_sTqiVCAFIEAgyBR-YZ5q_Q"},"state":"captured"}}
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
ord_d_PZND9RXy6PLi_gxHZbsw	2	1798318768793	1005	1798318788793	\N	{"id":"ord_d_PZND9RXy6PLi_gxHZbsw","revision":2,"createdAt":1798318768793,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"Dy0nUIqAwg7nvUsmJrypow","group":"1005","checkoutId":"chk_daGbf9L130tVjbnpbC3bUg","shopOrderId":"sale_93b289db343dc282d0fad36601c1b38c","label":"#1005","quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"shippingOptions":[],"fees":[],"tax":150,"total":1650},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"payment":{"handlerId":"sandbox","key":"chk_daGbf9L130tVjbnpbC3bUg.lQ-jP1piDx09IC8RjsFa_A","reference":"sandbox_sTqiVCAFIEAgyBR-YZ5q_Q"},"events":[],"adjustments":[{"id":"adj_DpN1Bxo5CFUF4iuh4_JrFA","status":"pending","totals":[{"type":"total","amount":-500}],"type":"refund","occurred_at":"2026-12-26T20:59:28.793Z"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"webhooksSent":1,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"dueAt":1798318788793}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
evt_ord_d_PZND9RXy6PLi_gxHZbsw_1	3	1798318768793	qrMmPjO9gCO-tIrRnmM4drwTz4CmHhbcGnXJpJAlujk	1798318771011	\N	{"id":"evt_ord_d_PZND9RXy6PLi_gxHZbsw_1","orderId":"ord_d_PZND9RXy6PLi_gxHZbsw","sequence":1,"parcel":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_d_PZND9RXy6PLi_gxHZbsw\\",\\"label\\":\\"#1005\\",\\"checkout_id\\":\\"chk_daGbf9L130tVjbnpbC3bUg\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_d_PZND9RXy6PLi_gxHZbsw/Dy0nUIqAwg7nvUsmJrypow\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"total\\",\\"amount\\":1500}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":1500},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":150},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":1650}]}"},"receiver":"qrMmPjO9gCO-tIrRnmM4drwTz4CmHhbcGnXJpJAlujk","revision":3,"createdAt":1798318768793,"state":"pending","group":"qrMmPjO9gCO-tIrRnmM4drwTz4CmHhbcGnXJpJAlujk","dueAt":1798318771011,"attempts":1,"giveUpAt":1798577968793,"lastError":"The receiver answered HTTP 500."}
mail_ord_d_PZND9RXy6PLi_gxHZbsw	3	1798318768793	delivered	\N	1800910768793	{"id":"mail_ord_d_PZND9RXy6PLi_gxHZbsw","orderId":"ord_d_PZND9RXy6PLi_gxHZbsw","parcel":{"type":"email","to":"buyer@example.com","subject":"Your order #1005 from Stored Shop","text":"Thank you for your order #1005 from Stored Shop.\\n\\n1 × Display typeface: $15.00\\n\\nSubtotal: $15.00\\nTax: $1.50\\nTotal: $16.50\\n\\nSee your order at any time:\\nhttp://127.0.0.1/order/ord_d_PZND9RXy6PLi_gxHZbsw/Dy0nUIqAwg7nvUsmJrypow\\n"},"receiver":"email","revision":3,"createdAt":1798318768793,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798577968793,"purgeAt":1800910768793}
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
-- Data for Name: shop_orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_orders (id, number, reservation_key, buyer_key, body, receipt, created_at, paid_at, cancelled_at) FROM stdin;
sale_b541574a580f4bb3fd5b81c499f93c5f	1001	chk_hL44jnG5Qza-ybu8PCAxNA.NUowEbnlnMlx64SM_tn9Uw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798318770295	\N	\N
sale_c47827e3f72d93ac60b14a7927a042a7	1002	chk_NUVgDcYAowQyUZdtd17MVA.kpZ-YLiZS6MrnbktyQ9mIw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798318770367	\N	\N
sale_61e036a1b81cc084459c4ec47c2edff2	1003	chk_kYdkUsnPEKs28QAYw57V0A.5mXki-2HZQSElOW28HwvwQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798318770510	\N	\N
sale_0174bc19223e6bd0a9d14b03ee4b2111	1004	chk_eHfuLXvXKaniiDBuSfbcRg.7Niq_rv18_KMfDgAqaG1GQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	{"handlerId":"sandbox","reference":"sandbox_98fyjk6_uBtDNGsH9ArmLQ","amount":4250}	1798318770618	1798318770628	\N
sale_93b289db343dc282d0fad36601c1b38c	1005	chk_daGbf9L130tVjbnpbC3bUg.lQ-jP1piDx09IC8RjsFa_A	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"fees":[],"tax":150,"total":1650,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	{"handlerId":"sandbox","reference":"sandbox_sTqiVCAFIEAgyBR-YZ5q_Q","amount":1650}	1798318770803	1798318770830	\N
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
chk_omYhh8o0ytxq6q1GUNi-Xw.b31gzfjNHLLD-KfIfV6nYQ	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318770133
chk_RJGL2PX-b1cO1D5zyik5ZA.qyug8qd6heTl4zaUZoDxwA	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318770209
chk_hL44jnG5Qza-ybu8PCAxNA.NUowEbnlnMlx64SM_tn9Uw	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318770283
chk_NUVgDcYAowQyUZdtd17MVA.kpZ-YLiZS6MrnbktyQ9mIw	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318770357
chk_kYdkUsnPEKs28QAYw57V0A.5mXki-2HZQSElOW28HwvwQ	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318770455
chk_eHfuLXvXKaniiDBuSfbcRg.7Niq_rv18_KMfDgAqaG1GQ	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318770600
chk_yd8ry0JsPDEC-R_2e3NgLw.6HHmhTWEcDAuTMRohfOIGA	released	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318770699
chk_daGbf9L130tVjbnpbC3bUg.lQ-jP1piDx09IC8RjsFa_A	ordered	[{"itemId":"font","quantity":1}]	[]	\N	1798318770787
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
lamp	10	6	2
print	3	3	0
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

\unrestrict grSpnUcbGn3Fcf20O0GG3cAeztK746e2cPsJkoCIKPqkRNUuOJ4ylinIPa7JI2k

