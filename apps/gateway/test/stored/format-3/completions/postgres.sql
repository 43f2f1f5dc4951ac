--
-- PostgreSQL database dump
--

\restrict 8urIdYpnfh27bLjMa9maFKkQMmk9DxnZFWDXd9zWHWWPABaEMdi7CPm9gxYYeJa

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
\.


--
-- Data for Name: checkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkouts (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
chk_TwM0qCb160dgWSD0yFbRhA	2	1798688727100	\N	1798688747100	\N	{"phase":"completing","expiresAt":1798710327100,"id":"chk_TwM0qCb160dgWSD0yFbRhA","revision":2,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"vnGLIvelCsH3e1lfT6ztKQ","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_TwM0qCb160dgWSD0yFbRhA.Ez1P-BluJHCXDOUHENTcLg","payments":[{"key":"chk_TwM0qCb160dgWSD0yFbRhA.Ez1P-BluJHCXDOUHENTcLg","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"claimed","stalls":0},"dueAt":1798688747100}
chk_WyYx8WEGHxbpU0IJKjpPCg	3	1798688727100	\N	1798688747100	\N	{"phase":"completing","expiresAt":1798710327100,"id":"chk_WyYx8WEGHxbpU0IJKjpPCg","revision":3,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"bTe5aNugMMaV7nVz8yn6dw","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_WyYx8WEGHxbpU0IJKjpPCg.xR1H00DTULbkzyKMRY-pxQ","payments":[{"key":"chk_WyYx8WEGHxbpU0IJKjpPCg.xR1H00DTULbkzyKMRY-pxQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"quoted","stalls":0},"dueAt":1798688747100}
chk_m7eM2Mjn2bBk1I3SFV0fFg	4	1798688727100	\N	1798688747100	\N	{"phase":"completing","expiresAt":1798710327100,"id":"chk_m7eM2Mjn2bBk1I3SFV0fFg","revision":4,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"qY5jKNhgp5E1yTJ1lM3ENw","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_m7eM2Mjn2bBk1I3SFV0fFg.cl8AuNh-CiYnyuNmJhl4eg","payments":[{"key":"chk_m7eM2Mjn2bBk1I3SFV0fFg.cl8AuNh-CiYnyuNmJhl4eg","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0},"dueAt":1798688747100}
chk_JYSndGyxpT33MFCeeuctyQ	5	1798688727100	\N	1798688747100	\N	{"phase":"completing","expiresAt":1798710327100,"id":"chk_JYSndGyxpT33MFCeeuctyQ","revision":5,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"rBOgrwPCpIfvDE3PwpKUXg","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_JYSndGyxpT33MFCeeuctyQ.Hy8LniL4A7QO5IiWCsbyhQ","payments":[{"key":"chk_JYSndGyxpT33MFCeeuctyQ.Hy8LniL4A7QO5IiWCsbyhQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_eTRS3hjrrI-XNwpRhsJtjA"}],"reached":"authorized","stalls":0},"dueAt":1798688747100}
chk_HINTlzdeiJEIrKU7gG4OZg	6	1798688727100	\N	1798688747100	\N	{"phase":"completing","expiresAt":1798710327100,"id":"chk_HINTlzdeiJEIrKU7gG4OZg","revision":6,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"YEzWA701jwpyP9il73iSwg","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_HINTlzdeiJEIrKU7gG4OZg.Lvb94mMiYVUrl2Q2LKQSXA","payments":[{"key":"chk_HINTlzdeiJEIrKU7gG4OZg.Lvb94mMiYVUrl2Q2LKQSXA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_Ekj3j0kAJLS1y15_wg8otQ"}],"reached":"placed","stalls":0,"placed":{"id":"sale_80e96f10f8d843f79900642a544f928b","label":"#1002"}},"dueAt":1798688747100}
chk_Xoy6CaBoehtGOJi5PFeGhQ	7	1798688727100	\N	1798688747100	\N	{"phase":"completing","expiresAt":1798710327100,"id":"chk_Xoy6CaBoehtGOJi5PFeGhQ","revision":7,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"46m0nASK6i0gkSoJqaeY4w","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_Xoy6CaBoehtGOJi5PFeGhQ.hvOVoxPOkOSX17ul5-556Q","payments":[{"key":"chk_Xoy6CaBoehtGOJi5PFeGhQ.hvOVoxPOkOSX17ul5-556Q","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_UN9Swnu6fh0BEvAbGsJRLw","captured":true}],"reached":"captured","stalls":0,"placed":{"id":"sale_3faabc677fd94f83d6b958f9b269b3bb","label":"#1003"}},"dueAt":1798688747100}
chk_Dh944Z7cjngplZCWNoj5Mw	8	1798688727100	\N	1798688747100	\N	{"phase":"completing","expiresAt":1798710327100,"id":"chk_Dh944Z7cjngplZCWNoj5Mw","revision":8,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"6eLpChv8hlFO09P2UE-vKg","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_Dh944Z7cjngplZCWNoj5Mw.LdxXtjaPAAvUcI0sHrm7Kw","payments":[{"key":"chk_Dh944Z7cjngplZCWNoj5Mw.LdxXtjaPAAvUcI0sHrm7Kw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_mu8O7AghOLxC5xwEnb5Lqg","captured":true}],"reached":"paid","stalls":0,"placed":{"id":"sale_5cc305045e15f6353b775391c107d3d9","label":"#1004"}},"dueAt":1798688747100}
chk_wWeLG_YYP13KYh7EUl44ZA	5	1798688727100	\N	1798688747100	\N	{"phase":"completing","expiresAt":1798710327100,"id":"chk_wWeLG_YYP13KYh7EUl44ZA","revision":5,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"AroOiBYIvdqOobDFNRqR1g","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_wWeLG_YYP13KYh7EUl44ZA.li1d6rdG9ohCkYSO6QEVCA","payments":[{"key":"chk_wWeLG_YYP13KYh7EUl44ZA.li1d6rdG9ohCkYSO6QEVCA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0,"failure":{"needsUpdate":false,"message":{"type":"error","code":"payment_failed","path":"$.payment.instruments[0]","content":"The payment was declined. Try another payment method.","severity":"recoverable"},"text":{"key":"payment.declined"},"byProcessor":true}},"dueAt":1798688747100}
chk_PtUoQoZWKWsleVAaNaVO6w	9	1798688727100	\N	\N	1806464727100	{"phase":"completed","expiresAt":1798710327100,"purgeAt":1806464727100,"id":"chk_PtUoQoZWKWsleVAaNaVO6w","revision":9,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"ssQVfbo6ZHgfPuJVfwF9jg","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"shownTotal":{"total":1650,"currency":"USD"},"order":{"id":"ord_oGo7RNUeUF8qXLDi4uwquA","label":"#1005","secret":"RuMnXZd386I5EbD-D8kDKw"}}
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
m1tDn1tTbxgPiqdO1QH8RO3yDJ7Fr4vtf-VMpaAu5tE	1	1798688727100	\N	\N	1798861527100	{"id":"m1tDn1tTbxgPiqdO1QH8RO3yDJ7Fr4vtf-VMpaAu5tE","revision":1,"createdAt":1798688727100,"fingerprints":{"input":"4-OGgAwkZ-Fm0L8nQjLREQJArZOaq_IgC3q4vRibbis","bytes":"TslKZfkdDUk6uIptCoPRSStYgqaNoq-4xoLy23j1eMk"},"heldUntil":1798688747100,"purgeAt":1798861527100}
8Tg3z5rYPCILj9MflvwmHbkdpoV8I5eSH1T7z06-VCs	1	1798688727100	\N	\N	1798861527100	{"id":"8Tg3z5rYPCILj9MflvwmHbkdpoV8I5eSH1T7z06-VCs","revision":1,"createdAt":1798688727100,"fingerprints":{"input":"QNLFTXXOyGKxG9d1dxYF8vnrRWYIWLh1t53HgAYF7Hc","bytes":"xfUyvcwQ3J5trFLI-dWkKC3DlpEvMt90Gyo0VLiK2Pk"},"heldUntil":1798688747100,"purgeAt":1798861527100}
Gbs9cUDMhQakCcaFztcwn2KnOZLnWhNBD7jYD6JqcwM	1	1798688727100	\N	\N	1798861527100	{"id":"Gbs9cUDMhQakCcaFztcwn2KnOZLnWhNBD7jYD6JqcwM","revision":1,"createdAt":1798688727100,"fingerprints":{"input":"qKq4dB_l2r6v_c3gzz9yPsDcyUOgjThaOh7r7ytqH-0","bytes":"ZPGQLfwChZUrc5qRsNiwQ3bo4puIXEN21ImO_2K5U4k"},"heldUntil":1798688747100,"purgeAt":1798861527100}
6_cZ08i4X8mx6tyJwtQjgBOSiDZf0et158Yyc90yCPQ	1	1798688727100	\N	\N	1798861527100	{"id":"6_cZ08i4X8mx6tyJwtQjgBOSiDZf0et158Yyc90yCPQ","revision":1,"createdAt":1798688727100,"fingerprints":{"input":"1yCuNXSEHS4liUqA7uvpYAlA4uZ0-N28dO68wygZAIQ","bytes":"V7xD4E5tPcVkZMhEW0BN126iOfLDaFovQ2FOrS5Vyyk"},"heldUntil":1798688747100,"purgeAt":1798861527100}
OCKh4sw3eqemaPqHDYBy9to_uJTszTtdhncR8FKFD18	1	1798688727100	\N	\N	1798861527100	{"id":"OCKh4sw3eqemaPqHDYBy9to_uJTszTtdhncR8FKFD18","revision":1,"createdAt":1798688727100,"fingerprints":{"input":"2tKO0nO6pGByjsTH1rb3VN3ll8lw3Mx2-ZJxZjhVWW8","bytes":"8Lm3cvW84fETNC1sYMgTszg1-5w9XycCu93fqjoUaak"},"heldUntil":1798688747100,"purgeAt":1798861527100}
c_pNmzk2N5Ut1Qa4VfUrKoD_VBfLFP95Cgxt478m7yA	1	1798688727100	\N	\N	1798861527100	{"id":"c_pNmzk2N5Ut1Qa4VfUrKoD_VBfLFP95Cgxt478m7yA","revision":1,"createdAt":1798688727100,"fingerprints":{"input":"VwOUocqVC9756rNpeAm2-Dsw7W0GRgmIMdRZS5oj2MU","bytes":"FlWaauKvq60aYjaWulnJnK89Ttb29hn6Gl3LIDVWBU4"},"heldUntil":1798688747100,"purgeAt":1798861527100}
LVhYzYtnDQGxzorE7RufHB1ka-a5ZaLuA3buh7UHJbc	1	1798688727100	\N	\N	1798861527100	{"id":"LVhYzYtnDQGxzorE7RufHB1ka-a5ZaLuA3buh7UHJbc","revision":1,"createdAt":1798688727100,"fingerprints":{"input":"B9zgT7VJVqYQY8SCrWwTAjUGSg_eVSO9VtGz6MBgIAU","bytes":"ErN9grQ_9dHtS7Ajcvz_ugPtVWEORry5AWN6Xd9lK8o"},"heldUntil":1798688747100,"purgeAt":1798861527100}
U6_8iuktPeqD5W9HMrHJfPs7r5Pkb9_MtJADVwLH1s4	1	1798688727100	\N	\N	1798861527100	{"id":"U6_8iuktPeqD5W9HMrHJfPs7r5Pkb9_MtJADVwLH1s4","revision":1,"createdAt":1798688727100,"fingerprints":{"input":"GqOf2KRCA8QPIyu5ieSfnmdTEUok_pGb1BfOr9FAyfg","bytes":"Q-djVbez_0K-hUatHO0NtWpSQK5MEUscLq8QrPXaiIA"},"heldUntil":1798688747100,"purgeAt":1798861527100}
WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y	2	1798688727100	\N	\N	1798861527100	{"id":"WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y","revision":2,"createdAt":1798688727100,"fingerprints":{"input":"DxYHi6VfeSJkkcyRC74EFf5I-8j1EpgQdzFB5h_2WF8","bytes":"ZByLaHJ9jjDnc8SuTqD3d9CJzcNDoN8LgQ8njBQSfeY"},"purgeAt":1798861527100,"outcome":{"status":"success","body":{"id":"chk_PtUoQoZWKWsleVAaNaVO6w","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"total","amount":1500}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":1500},{"type":"tax","display_text":"Tax","amount":150,"lines":[{"display_text":"Tax 10%","amount":150}]},{"type":"total","display_text":"Total","amount":1650}],"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_oGo7RNUeUF8qXLDi4uwquA","label":"#1005","permalink_url":"http://127.0.0.1/order/ord_oGo7RNUeUF8qXLDi4uwquA/RuMnXZd386I5EbD-D8kDKw"}}}}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	1	1798688727100	\N	\N	\N	{"id":"gateway:signing-keys","revision":1,"createdAt":1798688727100,"value":[{"kid":"scBKb0B_fIY3iHIHtn_XJKVEj0ygoZAvzEv0ox_uMCk","material":"pg-nAzzWoyNN_KM7.fZMlf2Dn-5HztJYW533LNG665DpC7r8fVHSCx8pQwrOj2Er--vE5G1ppyj7TYvUTxzpPZnVXHDXzYoS28-vuJtu1vk8HHSqlqgkkXDKLMgBHK47p3g8aFgwxpHWnWh12FJAh9YbR9L3TzzuxJv8mCc9-YZLYFIvOjRLUzyfzVcUXOPEyQdjfEG2doPVhZvYFxHlO49gEyrITOZqK4h7u1wDe_uXE-ji4-4gw0QZWu9IiiaewtCm_OeAYFD2GwDtJ6PGqczySxbTdbyAFXgTBy42vQO_ITpLujt8llJrnDVgYSHWU.kkRh3iRlM3vFJHh6Owdq_g","createdAt":1798688727100,"signsFrom":1798688727100}]}
sandbox:chk_m7eM2Mjn2bBk1I3SFV0fFg.cl8AuNh-CiYnyuNmJhl4eg	1	1798688727100	\N	\N	\N	{"id":"sandbox:chk_m7eM2Mjn2bBk1I3SFV0fFg.cl8AuNh-CiYnyuNmJhl4eg","revision":1,"createdAt":1798688727100,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_qSpxL6A2AsDBv64fOjQu_w"},"state":"open"}}
sandbox:chk_JYSndGyxpT33MFCeeuctyQ.Hy8LniL4A7QO5IiWCsbyhQ	1	1798688727100	\N	\N	\N	{"id":"sandbox:chk_JYSndGyxpT33MFCeeuctyQ.Hy8LniL4A7QO5IiWCsbyhQ","revision":1,"createdAt":1798688727100,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_eTRS3hjrrI-XNwpRhsJtjA"},"state":"open"}}
sandbox:chk_HINTlzdeiJEIrKU7gG4OZg.Lvb94mMiYVUrl2Q2LKQSXA	1	1798688727100	\N	\N	\N	{"id":"sandbox:chk_HINTlzdeiJEIrKU7gG4OZg.Lvb94mMiYVUrl2Q2LKQSXA","revision":1,"createdAt":1798688727100,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_Ekj3j0kAJLS1y15_wg8otQ"},"state":"open"}}
sandbox:chk_Xoy6CaBoehtGOJi5PFeGhQ.hvOVoxPOkOSX17ul5-556Q	2	1798688727100	\N	\N	\N	{"id":"sandbox:chk_Xoy6CaBoehtGOJi5PFeGhQ.hvOVoxPOkOSX17ul5-556Q","revision":2,"createdAt":1798688727100,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_UN9Swnu6fh0BEvAbGsJRLw"},"state":"captured"}}
sandbox:chk_Dh944Z7cjngplZCWNoj5Mw.LdxXtjaPAAvUcI0sHrm7Kw	2	1798688727100	\N	\N	\N	{"id":"sandbox:chk_Dh944Z7cjngplZCWNoj5Mw.LdxXtjaPAAvUcI0sHrm7Kw","revision":2,"createdAt":1798688727100,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_mu8O7AghOLxC5xwEnb5Lqg"},"state":"captured"}}
sandbox:chk_wWeLG_YYP13KYh7EUl44ZA.li1d6rdG9ohCkYSO6QEVCA	1	1798688727100	\N	\N	1801280727100	{"id":"sandbox:chk_wWeLG_YYP13KYh7EUl44ZA.li1d6rdG9ohCkYSO6QEVCA","revision":1,"createdAt":1798688727100,"purgeAt":1801280727100,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"declined","reason":"The payment was declined. Try another payment method.","reasonKey":"payment.declined"},"state":"open"}}
sandbox:chk_PtUoQoZWKWsleVAaNaVO6w.S3RQYCzFTXvaLvZ8tJSTrg	2	1798688727100	\N	\N	\N	{"id":"sandbox:chk_PtUoQoZWKWsleVAaNaVO6w.S3RQYCzFTXvaLvZ8tJSTrg","revision":2,"createdAt":1798688727100,"value":{"amount":1650,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_aD_QXDYhOAB0VFgOaD5zQg"},"state":"captured"}}
audit:aud_nghoKtLIcQbJozWYCmU7KQ	1	1798688727100	audit	\N	1861760727100	{"id":"audit:aud_nghoKtLIcQbJozWYCmU7KQ","revision":1,"createdAt":1798688727100,"group":"audit","purgeAt":1861760727100,"value":{"action":"order.refund","target":"ord_oGo7RNUeUF8qXLDi4uwquA","details":{"amount":500,"currency":"USD"},"via":"api","address":"127.0.0.1","request_id":"8c7f354d-82ed-47c4-8afa-682f51231708","outcome":"unknown"}}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2026-12-31	https://platform.example/profile	rest	1650	500	ord_oGo7RNUeUF8qXLDi4uwquA	1798688727100	[73094160518379,140213968888197,122114372156423,156590517277883,194148254474541,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
26582139015943	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
49944472902968	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
73094160518379	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
88890134272094	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
100259595167904	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
117012728208438	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
120658770579673	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
122114372156423	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
140213968888197	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
156590517277883	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
163862553814586	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
175401372584012	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
194148254474541	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
226565634438534	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
255196137584871	1798688727100	ord_oGo7RNUeUF8qXLDi4uwquA
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
ord_oGo7RNUeUF8qXLDi4uwquA	2	1798688727100	1005	1798688747100	\N	{"id":"ord_oGo7RNUeUF8qXLDi4uwquA","revision":2,"createdAt":1798688727100,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"RuMnXZd386I5EbD-D8kDKw","group":"1005","checkoutId":"chk_PtUoQoZWKWsleVAaNaVO6w","shopOrderId":"sale_15ffbc0ec4f7eb0bd1e92c0a484dd6b0","label":"#1005","transport":"rest","context":{"currency":"USD","language":"en"},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"payments":[{"key":"chk_PtUoQoZWKWsleVAaNaVO6w.S3RQYCzFTXvaLvZ8tJSTrg","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":1650,"currency":"USD","reference":"sandbox_aD_QXDYhOAB0VFgOaD5zQg","captured":true}],"events":[],"adjustments":[{"id":"adj_4jvFl5C5idUPEqJAwrIdXA","type":"refund","occurred_at":"2026-12-31T03:45:27.100Z","status":"pending","totals":[{"type":"total","amount":-500}],"paymentKey":"chk_PtUoQoZWKWsleVAaNaVO6w.S3RQYCzFTXvaLvZ8tJSTrg"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"webhooksSent":1,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"dueAt":1798688747100}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
evt_ord_oGo7RNUeUF8qXLDi4uwquA_1	3	1798688727100	55m_7hKo7OkGGo6aOcanWOS3rMVr74yqED-yGiXjxtw	1798688729101	\N	{"id":"evt_ord_oGo7RNUeUF8qXLDi4uwquA_1","orderId":"ord_oGo7RNUeUF8qXLDi4uwquA","sequence":1,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"ord_oGo7RNUeUF8qXLDi4uwquA","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_oGo7RNUeUF8qXLDi4uwquA\\",\\"label\\":\\"#1005\\",\\"checkout_id\\":\\"chk_PtUoQoZWKWsleVAaNaVO6w\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_oGo7RNUeUF8qXLDi4uwquA/RuMnXZd386I5EbD-D8kDKw\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"total\\",\\"amount\\":1500}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":1500},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":150,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":150}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":1650}]}"},"receiver":"55m_7hKo7OkGGo6aOcanWOS3rMVr74yqED-yGiXjxtw","revision":3,"createdAt":1798688727100,"state":"pending","group":"55m_7hKo7OkGGo6aOcanWOS3rMVr74yqED-yGiXjxtw","dueAt":1798688729101,"attempts":1,"giveUpAt":1798947927100,"lastError":"The receiver answered HTTP 500."}
mail_ord_oGo7RNUeUF8qXLDi4uwquA	3	1798688727100	delivered	\N	1801280727100	{"id":"mail_ord_oGo7RNUeUF8qXLDi4uwquA","orderId":"ord_oGo7RNUeUF8qXLDi4uwquA","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1005 from Stored Shop","text":"Thank you for your order #1005 from Stored Shop.\\n\\n1 × Display typeface: $15.00\\n\\nSubtotal: $15.00\\nTax: $1.50\\n· Tax 10%: $1.50\\nTotal: $16.50\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_oGo7RNUeUF8qXLDi4uwquA/RuMnXZd386I5EbD-D8kDKw\\n"},"receiver":"email","revision":3,"createdAt":1798688727100,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798947927100,"purgeAt":1801280727100}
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

COPY public.shop_orders (id, number, reservation_key, buyer_key, body, receipt, created_at, paid_at, cancelled_at, unsent, is_refunded, revision_read) FROM stdin;
sale_91b27f0923ddf1455dfb6919d12a646f	1001	chk_JYSndGyxpT33MFCeeuctyQ.Hy8LniL4A7QO5IiWCsbyhQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798688728029	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_80e96f10f8d843f79900642a544f928b	1002	chk_HINTlzdeiJEIrKU7gG4OZg.Lvb94mMiYVUrl2Q2LKQSXA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798688728107	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_3faabc677fd94f83d6b958f9b269b3bb	1003	chk_Xoy6CaBoehtGOJi5PFeGhQ.hvOVoxPOkOSX17ul5-556Q	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798688728158	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_5cc305045e15f6353b775391c107d3d9	1004	chk_Dh944Z7cjngplZCWNoj5Mw.LdxXtjaPAAvUcI0sHrm7Kw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_mu8O7AghOLxC5xwEnb5Lqg","amount":4250,"currency":"USD"}]	1798688728196	1798688728199	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_15ffbc0ec4f7eb0bd1e92c0a484dd6b0	1005	chk_PtUoQoZWKWsleVAaNaVO6w.S3RQYCzFTXvaLvZ8tJSTrg	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_aD_QXDYhOAB0VFgOaD5zQg","amount":1650,"currency":"USD"}]	1798688728271	1798688728277	\N	[{"itemId":"font","quantity":1}]	0	1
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
chk_WyYx8WEGHxbpU0IJKjpPCg.xR1H00DTULbkzyKMRY-pxQ	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798688727100
chk_m7eM2Mjn2bBk1I3SFV0fFg.cl8AuNh-CiYnyuNmJhl4eg	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798688727100
chk_JYSndGyxpT33MFCeeuctyQ.Hy8LniL4A7QO5IiWCsbyhQ	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798688727100
chk_HINTlzdeiJEIrKU7gG4OZg.Lvb94mMiYVUrl2Q2LKQSXA	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798688727100
chk_Xoy6CaBoehtGOJi5PFeGhQ.hvOVoxPOkOSX17ul5-556Q	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798688727100
chk_Dh944Z7cjngplZCWNoj5Mw.LdxXtjaPAAvUcI0sHrm7Kw	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798688727100
chk_wWeLG_YYP13KYh7EUl44ZA.li1d6rdG9ohCkYSO6QEVCA	released	[{"itemId":"lamp","quantity":1}]	[]	\N	1798688727100
chk_PtUoQoZWKWsleVAaNaVO6w.S3RQYCzFTXvaLvZ8tJSTrg	ordered	[{"itemId":"font","quantity":1}]	[]	\N	1798688727100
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

\unrestrict 8urIdYpnfh27bLjMa9maFKkQMmk9DxnZFWDXd9zWHWWPABaEMdi7CPm9gxYYeJa

