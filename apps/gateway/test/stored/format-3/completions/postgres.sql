--
-- PostgreSQL database dump
--

\restrict 1KyxEW1wX0DTGzz1byeOgACZvOQRNpKadfW0tV56s6x3WxGyxfFoQserDanWmqs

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
    owed bigint DEFAULT 0 NOT NULL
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
chk_miFKuLqHO_-wftbEnrzFkg	2	1798593713533	\N	1798593733533	\N	{"phase":"completing","expiresAt":1798615313533,"id":"chk_miFKuLqHO_-wftbEnrzFkg","revision":2,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"4LvjjBJ8h1jC2LZGYAmziQ","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_miFKuLqHO_-wftbEnrzFkg.2dsvQAP5KaR9A3p4dnoMAA","payments":[{"key":"chk_miFKuLqHO_-wftbEnrzFkg.2dsvQAP5KaR9A3p4dnoMAA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"claimed","stalls":0},"dueAt":1798593733533}
chk_wuaYODta1jfDDFyz2Pzb4g	3	1798593713533	\N	1798593733533	\N	{"phase":"completing","expiresAt":1798615313533,"id":"chk_wuaYODta1jfDDFyz2Pzb4g","revision":3,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"_GcBq0jXsFnbbnt5av5g5Q","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_wuaYODta1jfDDFyz2Pzb4g.xzzNQCoZ89DmVlGxnFb8HA","payments":[{"key":"chk_wuaYODta1jfDDFyz2Pzb4g.xzzNQCoZ89DmVlGxnFb8HA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"quoted","stalls":0},"dueAt":1798593733533}
chk_TLpCcpF_V0Wmtj9GrQiaWg	4	1798593713533	\N	1798593733533	\N	{"phase":"completing","expiresAt":1798615313533,"id":"chk_TLpCcpF_V0Wmtj9GrQiaWg","revision":4,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"mVpW27vPqVmhW2GAa_FHKw","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_TLpCcpF_V0Wmtj9GrQiaWg._E8Zdexs0v0JkHcspUNDWA","payments":[{"key":"chk_TLpCcpF_V0Wmtj9GrQiaWg._E8Zdexs0v0JkHcspUNDWA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0},"dueAt":1798593733533}
chk_NHetk4d9RtyNsG3PFRFWdQ	5	1798593713533	\N	1798593733533	\N	{"phase":"completing","expiresAt":1798615313533,"id":"chk_NHetk4d9RtyNsG3PFRFWdQ","revision":5,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"uKO6W6dZMp7H5DhZewC56Q","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_NHetk4d9RtyNsG3PFRFWdQ.ynJm_g707G6abgh9ZwpROQ","payments":[{"key":"chk_NHetk4d9RtyNsG3PFRFWdQ.ynJm_g707G6abgh9ZwpROQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_NJypK-93JBs1TcCJDJM5bA"}],"reached":"authorized","stalls":0},"dueAt":1798593733533}
chk_XFvLc4xqL61zevjkSKy7ZQ	6	1798593713533	\N	1798593733533	\N	{"phase":"completing","expiresAt":1798615313533,"id":"chk_XFvLc4xqL61zevjkSKy7ZQ","revision":6,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"xqz9bO1GToX4Wvz7BdMmpg","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_XFvLc4xqL61zevjkSKy7ZQ.3T1J8teTfWcSXJzBfNumlQ","payments":[{"key":"chk_XFvLc4xqL61zevjkSKy7ZQ.3T1J8teTfWcSXJzBfNumlQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_x6CNcgOma2X_sDRRDG4lWg"}],"reached":"placed","stalls":0,"placed":{"id":"sale_58e4957ac9d18883a7d9ca34bd1b4211","label":"#1002"}},"dueAt":1798593733533}
chk_08GysoLe7wrWDMiopv2dYw	7	1798593713533	\N	1798593733533	\N	{"phase":"completing","expiresAt":1798615313533,"id":"chk_08GysoLe7wrWDMiopv2dYw","revision":7,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"ibkMBpn3b70eo1wBzQe4LA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_08GysoLe7wrWDMiopv2dYw.NZgT48_Ve1-cYutJZZO5rw","payments":[{"key":"chk_08GysoLe7wrWDMiopv2dYw.NZgT48_Ve1-cYutJZZO5rw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_7Pd-XPtmWRLoz2m2KlF-PQ","captured":true}],"reached":"captured","stalls":0,"placed":{"id":"sale_8df170fcc32548370dd5aec6dd79cf99","label":"#1003"}},"dueAt":1798593733533}
chk___pGoUpzZXLLtaKPLVEMMA	8	1798593713533	\N	1798593733533	\N	{"phase":"completing","expiresAt":1798615313533,"id":"chk___pGoUpzZXLLtaKPLVEMMA","revision":8,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"xuE3AHOlbSvyA7jhuIg5ZA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk___pGoUpzZXLLtaKPLVEMMA.uz0ryQmFs8m6OB-iSQQUMA","payments":[{"key":"chk___pGoUpzZXLLtaKPLVEMMA.uz0ryQmFs8m6OB-iSQQUMA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_3fOEyy7h7WLEHaVZz1EJRQ","captured":true}],"reached":"paid","stalls":0,"placed":{"id":"sale_cce32c966fb12b60db0db9cfe41185ec","label":"#1004"}},"dueAt":1798593733533}
chk_-PAcwBq1YenBO71OwBFTnQ	5	1798593713533	\N	1798593733533	\N	{"phase":"completing","expiresAt":1798615313533,"id":"chk_-PAcwBq1YenBO71OwBFTnQ","revision":5,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"kFovAEctYPeySEcKil_hyQ","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_-PAcwBq1YenBO71OwBFTnQ.f97i17FTA6-O6AGOI39NCQ","payments":[{"key":"chk_-PAcwBq1YenBO71OwBFTnQ.f97i17FTA6-O6AGOI39NCQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0,"failure":{"needsUpdate":false,"message":{"type":"error","code":"payment_failed","path":"$.payment.instruments[0]","content":"The payment was declined. Try another payment method.","severity":"recoverable"},"text":{"key":"payment.declined"},"byProcessor":true}},"dueAt":1798593733533}
chk_vC6S0pQVTvb8QQEUqAu8RQ	9	1798593713533	\N	\N	1806369713533	{"phase":"completed","expiresAt":1798615313533,"purgeAt":1806369713533,"id":"chk_vC6S0pQVTvb8QQEUqAu8RQ","revision":9,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"hgyQ7t65Anzxpnh2Lo3t6A","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"shownTotal":{"total":1650,"currency":"USD"},"order":{"id":"ord_lSHhj_J3Fo1WMYzR-4wITQ","label":"#1005","secret":"RAdqPLDBaVu7lgpjPsuheg"}}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, currency, revenue, refunded, orders) FROM stdin;
2026-12-30	https://platform.example/profile	rest	USD	1650	500	1
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
Klpg5tM2T9QKvaBdmYE77LTJ517q1RnrQCMBsl52v1Q	1	1798593713533	\N	\N	1798766513533	{"id":"Klpg5tM2T9QKvaBdmYE77LTJ517q1RnrQCMBsl52v1Q","revision":1,"createdAt":1798593713533,"fingerprints":{"input":"q9RgPfBD1pVh_jXoOIE7OrDzTUmG5EQtHOJxJJSJqZs","bytes":"H8oA_dhGpDJUAudcIjXrMteD-523S-cu-N6ghWd0s_E"},"heldUntil":1798593733533,"purgeAt":1798766513533}
6b9EzRBGqgBbZJkFDLet5A3sIF_0GADH1fRdo1yHaZI	1	1798593713533	\N	\N	1798766513533	{"id":"6b9EzRBGqgBbZJkFDLet5A3sIF_0GADH1fRdo1yHaZI","revision":1,"createdAt":1798593713533,"fingerprints":{"input":"_ludnbM4G1F_V4oiiPJN_v22TnOJPrq7Z-wE3hvDaHk","bytes":"pd7a7iXl0IwScD1ee5wrsh-IWo9qrXwX1-bZpsOYOVo"},"heldUntil":1798593733533,"purgeAt":1798766513533}
-OMy9o6dEkyzkei9oQNIwmvqxbVFsWpmtd6Cb7tvZ3w	1	1798593713533	\N	\N	1798766513533	{"id":"-OMy9o6dEkyzkei9oQNIwmvqxbVFsWpmtd6Cb7tvZ3w","revision":1,"createdAt":1798593713533,"fingerprints":{"input":"LKFVWvQ8i1WF8l9dNtH9F23fK1oTkDOq6oCYmC3P5mA","bytes":"SGZNDgKJylAsl3CpiI3cyYWVSYLWr8p1oAS18KW1v6w"},"heldUntil":1798593733533,"purgeAt":1798766513533}
6e2ZkiJCe2zKiRZo8xu86u36H2Ugn2x_UX63cb9MWbg	1	1798593713533	\N	\N	1798766513533	{"id":"6e2ZkiJCe2zKiRZo8xu86u36H2Ugn2x_UX63cb9MWbg","revision":1,"createdAt":1798593713533,"fingerprints":{"input":"r05vmYa7E4rXOz2fpHggRjLEiuyJO9ydIMQRSCSDO4c","bytes":"e9CsN54vt1RqC-TlQBx2rm27vWTXrpO1qad9iWv35Rg"},"heldUntil":1798593733533,"purgeAt":1798766513533}
-XWXjNwa-IvdmDvqYaVMkaf_IhMCIVmM2mlKaoT8N98	1	1798593713533	\N	\N	1798766513533	{"id":"-XWXjNwa-IvdmDvqYaVMkaf_IhMCIVmM2mlKaoT8N98","revision":1,"createdAt":1798593713533,"fingerprints":{"input":"omZjDX-YIn8wP_NTd842dAuW0C5YsdF2xYIT6MtzeHo","bytes":"K8pKE8mhgrwalqZpLt7HAkgx6_PNklIyTmchfSWcyQk"},"heldUntil":1798593733533,"purgeAt":1798766513533}
fE7SvBjN6WBGVAYEza9TuvE766Z115Miipe-ptTaPyc	1	1798593713533	\N	\N	1798766513533	{"id":"fE7SvBjN6WBGVAYEza9TuvE766Z115Miipe-ptTaPyc","revision":1,"createdAt":1798593713533,"fingerprints":{"input":"pnMD5Vz4bSbkrxi4JiRgEaAV-1AHSebqsPg46zYOz5Q","bytes":"9lC5dOOx2wbpMH_W4D8JEcBVIqMos88zrimbnp2Uf7k"},"heldUntil":1798593733533,"purgeAt":1798766513533}
phaiz1aJnC6mYUrtT_d1JwAkuERsg9ot22NK-RzWVJo	1	1798593713533	\N	\N	1798766513533	{"id":"phaiz1aJnC6mYUrtT_d1JwAkuERsg9ot22NK-RzWVJo","revision":1,"createdAt":1798593713533,"fingerprints":{"input":"WR_1ksBLDElLsKQzSLhz4onZS9sGDax8BXZoApE0j5E","bytes":"B_EVobjyVvfcQ-D5vJxb4Q6XZ1vn7VVv9sb5nL-gpn0"},"heldUntil":1798593733533,"purgeAt":1798766513533}
rvOKVe2K8O4Y5HPWPi4XET1HPX5P7WxRHj4czzuHgec	1	1798593713533	\N	\N	1798766513533	{"id":"rvOKVe2K8O4Y5HPWPi4XET1HPX5P7WxRHj4czzuHgec","revision":1,"createdAt":1798593713533,"fingerprints":{"input":"rFQKqOWqFVm9zXcC11uO0Px36mjn11qAn0hmXPQEqqU","bytes":"VVeoh7jCG5TPkh_K8astJNLgSUjcig8_xnDz8p2FRgc"},"heldUntil":1798593733533,"purgeAt":1798766513533}
WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y	2	1798593713533	\N	\N	1798766513533	{"id":"WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y","revision":2,"createdAt":1798593713533,"fingerprints":{"input":"RJGaEBjCCtzzTj0UqCbZBlLevBTEhvPL0QU-wKX_1Gc","bytes":"ZByLaHJ9jjDnc8SuTqD3d9CJzcNDoN8LgQ8njBQSfeY"},"purgeAt":1798766513533,"outcome":{"status":"success","body":{"id":"chk_vC6S0pQVTvb8QQEUqAu8RQ","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"total","amount":1500}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":1500},{"type":"tax","display_text":"Tax","amount":150,"lines":[{"display_text":"Tax 10%","amount":150}]},{"type":"total","display_text":"Total","amount":1650}],"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_lSHhj_J3Fo1WMYzR-4wITQ","label":"#1005","permalink_url":"http://127.0.0.1/order/ord_lSHhj_J3Fo1WMYzR-4wITQ/RAdqPLDBaVu7lgpjPsuheg"}}}}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	1	1798593713533	\N	\N	\N	{"id":"gateway:signing-keys","revision":1,"createdAt":1798593713533,"value":[{"kid":"uzfGb-ak23_SsQD-fKZL3HgPdToR4vS4T5958MQfh7U","material":"CP6Y2aubqI8XSUt5.ILG_Wtk7nozgX9y-5rAd0M6apUY__AZM3mUArjoe0nHscTFJQqclTw5894C0is9q8BXirgM-z2EYVL3JOs4A8Y35kOFWl2KcTLLjywi1kgMEia2JYZ1SnTzPUXFfy5mxcXy9EOC8zfH0ednz_FVZqKVrUaJZFkhqUOgtsKFkOeFQH8LrE6UwLKruTIGSe07BeWOYllTLfw2Jb2iNg1pX1T-AXJapBuQb_iBCrrCPxplyIH7JWnfaY5Lr32GD6H0eAp8mnJ0k4zoccnIPVw8ck3TLsKLUto-4N-cJqyt3zFqITrj9.7QymO8AxQEiK7tPh0I-h-w","createdAt":1798593713533,"signsFrom":1798593713533}]}
sandbox:chk_TLpCcpF_V0Wmtj9GrQiaWg._E8Zdexs0v0JkHcspUNDWA	1	1798593713533	\N	\N	\N	{"id":"sandbox:chk_TLpCcpF_V0Wmtj9GrQiaWg._E8Zdexs0v0JkHcspUNDWA","revision":1,"createdAt":1798593713533,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_WpBa53lJy_SOvMIDDH_J7Q"},"state":"open"}}
sandbox:chk_NHetk4d9RtyNsG3PFRFWdQ.ynJm_g707G6abgh9ZwpROQ	1	1798593713533	\N	\N	\N	{"id":"sandbox:chk_NHetk4d9RtyNsG3PFRFWdQ.ynJm_g707G6abgh9ZwpROQ","revision":1,"createdAt":1798593713533,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_NJypK-93JBs1TcCJDJM5bA"},"state":"open"}}
sandbox:chk_XFvLc4xqL61zevjkSKy7ZQ.3T1J8teTfWcSXJzBfNumlQ	1	1798593713533	\N	\N	\N	{"id":"sandbox:chk_XFvLc4xqL61zevjkSKy7ZQ.3T1J8teTfWcSXJzBfNumlQ","revision":1,"createdAt":1798593713533,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_x6CNcgOma2X_sDRRDG4lWg"},"state":"open"}}
sandbox:chk_08GysoLe7wrWDMiopv2dYw.NZgT48_Ve1-cYutJZZO5rw	2	1798593713533	\N	\N	\N	{"id":"sandbox:chk_08GysoLe7wrWDMiopv2dYw.NZgT48_Ve1-cYutJZZO5rw","revision":2,"createdAt":1798593713533,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_7Pd-XPtmWRLoz2m2KlF-PQ"},"state":"captured"}}
sandbox:chk___pGoUpzZXLLtaKPLVEMMA.uz0ryQmFs8m6OB-iSQQUMA	2	1798593713533	\N	\N	\N	{"id":"sandbox:chk___pGoUpzZXLLtaKPLVEMMA.uz0ryQmFs8m6OB-iSQQUMA","revision":2,"createdAt":1798593713533,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_3fOEyy7h7WLEHaVZz1EJRQ"},"state":"captured"}}
sandbox:chk_-PAcwBq1YenBO71OwBFTnQ.f97i17FTA6-O6AGOI39NCQ	1	1798593713533	\N	\N	1801185713533	{"id":"sandbox:chk_-PAcwBq1YenBO71OwBFTnQ.f97i17FTA6-O6AGOI39NCQ","revision":1,"createdAt":1798593713533,"purgeAt":1801185713533,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"declined","reason":"The payment was declined. Try another payment method.","reasonKey":"payment.declined"},"state":"open"}}
sandbox:chk_vC6S0pQVTvb8QQEUqAu8RQ.JjtJaQLf6E-NIx0xOB9YNA	2	1798593713533	\N	\N	\N	{"id":"sandbox:chk_vC6S0pQVTvb8QQEUqAu8RQ.JjtJaQLf6E-NIx0xOB9YNA","revision":2,"createdAt":1798593713533,"value":{"amount":1650,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_xBy7n9Or860aeQorViKaUg"},"state":"captured"}}
audit:aud_TH0vifao-kXnI17HOERvAg	1	1798593713533	audit	\N	1861665713533	{"id":"audit:aud_TH0vifao-kXnI17HOERvAg","revision":1,"createdAt":1798593713533,"group":"audit","purgeAt":1861665713533,"value":{"action":"order.refund","target":"ord_lSHhj_J3Fo1WMYzR-4wITQ","details":{"amount":500,"currency":"USD"},"via":"api","address":"127.0.0.1","request_id":"c6827a07-9011-4d34-80e1-be668d65ed3e","outcome":"unknown"}}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2026-12-30	https://platform.example/profile	rest	1650	500	ord_lSHhj_J3Fo1WMYzR-4wITQ	1798593713533	[60253116529676,140213968888197,61996062865157,206558746531031,209228037357231,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
26582139015943	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
49944472902968	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
60253116529676	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
61996062865157	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
88890134272094	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
100259595167904	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
117012728208438	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
120658770579673	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
140213968888197	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
163862553814586	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
175401372584012	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
206558746531031	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
209228037357231	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
226565634438534	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
255196137584871	1798593713533	ord_lSHhj_J3Fo1WMYzR-4wITQ
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
ord_lSHhj_J3Fo1WMYzR-4wITQ	2	1798593713533	1005	1798593733533	\N	{"id":"ord_lSHhj_J3Fo1WMYzR-4wITQ","revision":2,"createdAt":1798593713533,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"RAdqPLDBaVu7lgpjPsuheg","group":"1005","checkoutId":"chk_vC6S0pQVTvb8QQEUqAu8RQ","shopOrderId":"sale_76994b083891fdb7656d97a9f3bdb320","label":"#1005","transport":"rest","context":{"currency":"USD","language":"en"},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"payments":[{"key":"chk_vC6S0pQVTvb8QQEUqAu8RQ.JjtJaQLf6E-NIx0xOB9YNA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":1650,"currency":"USD","reference":"sandbox_xBy7n9Or860aeQorViKaUg","captured":true}],"events":[],"adjustments":[{"id":"adj_9eCP7aG5nbimq8izihJ8bQ","type":"refund","occurred_at":"2026-12-30T01:21:53.533Z","status":"pending","totals":[{"type":"total","amount":-500}],"paymentKey":"chk_vC6S0pQVTvb8QQEUqAu8RQ.JjtJaQLf6E-NIx0xOB9YNA"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"webhooksSent":1,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"dueAt":1798593733533}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
evt_ord_lSHhj_J3Fo1WMYzR-4wITQ_1	3	1798593713533	QJV2b_I3Elyrvr9lwNMP57kXm_H_BOxAhzXOQsz1Acg	1798593715831	\N	{"id":"evt_ord_lSHhj_J3Fo1WMYzR-4wITQ_1","orderId":"ord_lSHhj_J3Fo1WMYzR-4wITQ","sequence":1,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"ord_lSHhj_J3Fo1WMYzR-4wITQ","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_lSHhj_J3Fo1WMYzR-4wITQ\\",\\"label\\":\\"#1005\\",\\"checkout_id\\":\\"chk_vC6S0pQVTvb8QQEUqAu8RQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_lSHhj_J3Fo1WMYzR-4wITQ/RAdqPLDBaVu7lgpjPsuheg\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"total\\",\\"amount\\":1500}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":1500},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":150,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":150}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":1650}]}"},"receiver":"QJV2b_I3Elyrvr9lwNMP57kXm_H_BOxAhzXOQsz1Acg","revision":3,"createdAt":1798593713533,"state":"pending","group":"QJV2b_I3Elyrvr9lwNMP57kXm_H_BOxAhzXOQsz1Acg","dueAt":1798593715831,"attempts":1,"giveUpAt":1798852913533,"lastError":"The receiver answered HTTP 500."}
mail_ord_lSHhj_J3Fo1WMYzR-4wITQ	3	1798593713533	delivered	\N	1801185713533	{"id":"mail_ord_lSHhj_J3Fo1WMYzR-4wITQ","orderId":"ord_lSHhj_J3Fo1WMYzR-4wITQ","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1005 from Stored Shop","text":"Thank you for your order #1005 from Stored Shop.\\n\\n1 × Display typeface: $15.00\\n\\nSubtotal: $15.00\\nTax: $1.50\\n· Tax 10%: $1.50\\nTotal: $16.50\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_lSHhj_J3Fo1WMYzR-4wITQ/RAdqPLDBaVu7lgpjPsuheg\\n"},"receiver":"email","revision":3,"createdAt":1798593713533,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798852913533,"purgeAt":1801185713533}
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
1	1	1	{"currency":"USD","fingerprint":"2d9889917b35a6d7496e6faaf2f0184a9bfa34aeea99604e49df38d2d7c4957d","reading":{"version":3,"skipped":[],"notes":[]},"traits":{"taxClasses":[],"shippingClasses":[],"currencies":[],"weightless":{"count":2,"itemId":"lamp"}}}	USD	\N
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
sale_2800deb0172a45d8f570c9d56ae1d3ca	1001	chk_NHetk4d9RtyNsG3PFRFWdQ.ynJm_g707G6abgh9ZwpROQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798593715476	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_58e4957ac9d18883a7d9ca34bd1b4211	1002	chk_XFvLc4xqL61zevjkSKy7ZQ.3T1J8teTfWcSXJzBfNumlQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798593715630	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_8df170fcc32548370dd5aec6dd79cf99	1003	chk_08GysoLe7wrWDMiopv2dYw.NZgT48_Ve1-cYutJZZO5rw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798593715758	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_cce32c966fb12b60db0db9cfe41185ec	1004	chk___pGoUpzZXLLtaKPLVEMMA.uz0ryQmFs8m6OB-iSQQUMA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_3fOEyy7h7WLEHaVZz1EJRQ","amount":4250,"currency":"USD"}]	1798593715846	1798593715871	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_76994b083891fdb7656d97a9f3bdb320	1005	chk_vC6S0pQVTvb8QQEUqAu8RQ.JjtJaQLf6E-NIx0xOB9YNA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_xBy7n9Or860aeQorViKaUg","amount":1650,"currency":"USD"}]	1798593716042	1798593716048	\N	[{"itemId":"font","quantity":1}]	0	1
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
chk_wuaYODta1jfDDFyz2Pzb4g.xzzNQCoZ89DmVlGxnFb8HA	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798593713533
chk_TLpCcpF_V0Wmtj9GrQiaWg._E8Zdexs0v0JkHcspUNDWA	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798593713533
chk_NHetk4d9RtyNsG3PFRFWdQ.ynJm_g707G6abgh9ZwpROQ	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798593713533
chk_XFvLc4xqL61zevjkSKy7ZQ.3T1J8teTfWcSXJzBfNumlQ	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798593713533
chk_08GysoLe7wrWDMiopv2dYw.NZgT48_Ve1-cYutJZZO5rw	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798593713533
chk___pGoUpzZXLLtaKPLVEMMA.uz0ryQmFs8m6OB-iSQQUMA	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798593713533
chk_-PAcwBq1YenBO71OwBFTnQ.f97i17FTA6-O6AGOI39NCQ	released	[{"itemId":"lamp","quantity":1}]	[]	\N	1798593713533
chk_vC6S0pQVTvb8QQEUqAu8RQ.JjtJaQLf6E-NIx0xOB9YNA	ordered	[{"itemId":"font","quantity":1}]	[]	\N	1798593713533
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

COPY public.shop_stock (item_id, listed, on_hand, held, shared_id, shelf, owed) FROM stdin;
font	\N	\N	0	\N	\N	1
lamp	10	6	2	\N	10	4
print	3	3	0	\N	3	0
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

\unrestrict 1KyxEW1wX0DTGzz1byeOgACZvOQRNpKadfW0tV56s6x3WxGyxfFoQserDanWmqs

