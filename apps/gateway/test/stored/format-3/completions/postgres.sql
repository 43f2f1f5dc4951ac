--
-- PostgreSQL database dump
--

\restrict TTB8ulnLRll3bQmgzrgHb2hy659CjVQpoBoXJFthKgBiPgpUcU3dnsHqAhRFWGz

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
chk_xszEJTyb6S4ojSUTN2ACOw	2	1798771610245	\N	1798771630245	\N	{"phase":"completing","expiresAt":1798793210245,"id":"chk_xszEJTyb6S4ojSUTN2ACOw","revision":2,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"kgOEe0jHkgPHX8hvjsxeag","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_xszEJTyb6S4ojSUTN2ACOw.60QH1J1xLfEaOA80-7xKNw","payments":[{"key":"chk_xszEJTyb6S4ojSUTN2ACOw.60QH1J1xLfEaOA80-7xKNw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"claimed","stalls":0},"dueAt":1798771630245}
chk_JSU3Uq2YPqs0yT3qdR7JJA	3	1798771610245	\N	1798771630245	\N	{"phase":"completing","expiresAt":1798793210245,"id":"chk_JSU3Uq2YPqs0yT3qdR7JJA","revision":3,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"1mxyH7ed5aVXzsNOKQm_1Q","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_JSU3Uq2YPqs0yT3qdR7JJA.mrb-TlqM4eAl10RfYq0Kzw","payments":[{"key":"chk_JSU3Uq2YPqs0yT3qdR7JJA.mrb-TlqM4eAl10RfYq0Kzw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"quoted","stalls":0},"dueAt":1798771630245}
chk_pomsTGSMa2AGuWj8o647DA	4	1798771610245	\N	1798771630245	\N	{"phase":"completing","expiresAt":1798793210245,"id":"chk_pomsTGSMa2AGuWj8o647DA","revision":4,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"jylh-1PaB9LAO0LAXI2mkw","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_pomsTGSMa2AGuWj8o647DA.p2EfJieWExoZsm_uw1DXHA","payments":[{"key":"chk_pomsTGSMa2AGuWj8o647DA.p2EfJieWExoZsm_uw1DXHA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0},"dueAt":1798771630245}
chk_eqAOlhXpunP7mq0TOQbBzQ	5	1798771610245	\N	1798771630245	\N	{"phase":"completing","expiresAt":1798793210245,"id":"chk_eqAOlhXpunP7mq0TOQbBzQ","revision":5,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"d7wHvbl8Vc1HAQNaBEh1WA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_eqAOlhXpunP7mq0TOQbBzQ.-zzTfeHB63X5nkKUEMpTaA","payments":[{"key":"chk_eqAOlhXpunP7mq0TOQbBzQ.-zzTfeHB63X5nkKUEMpTaA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_Po0QTsZ6oYcDwNCt6jkQHg"}],"reached":"authorized","stalls":0},"dueAt":1798771630245}
chk_9a9xTYSLkdyJKM1P5uOqEQ	6	1798771610245	\N	1798771630245	\N	{"phase":"completing","expiresAt":1798793210245,"id":"chk_9a9xTYSLkdyJKM1P5uOqEQ","revision":6,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"5vXvF4t_eFl-3Y6c7gD4_A","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_9a9xTYSLkdyJKM1P5uOqEQ.M0Tl-nIVzxg3weDZyS2EMw","payments":[{"key":"chk_9a9xTYSLkdyJKM1P5uOqEQ.M0Tl-nIVzxg3weDZyS2EMw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_SmNMnuAlMC2F6rdSVCn2hQ"}],"reached":"placed","stalls":0,"placed":{"id":"sale_f0dfff912ece4397765284e387566f51","label":"#1002"}},"dueAt":1798771630245}
chk_m_h-HGq0VA40GQ3WVXJlAA	7	1798771610245	\N	1798771630245	\N	{"phase":"completing","expiresAt":1798793210245,"id":"chk_m_h-HGq0VA40GQ3WVXJlAA","revision":7,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"QvgSl7hi9csTjHCq88VqqQ","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_m_h-HGq0VA40GQ3WVXJlAA.7GacX3Snjisro1STa5paLA","payments":[{"key":"chk_m_h-HGq0VA40GQ3WVXJlAA.7GacX3Snjisro1STa5paLA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_0qpg4K1A5xT6tQ6RHkLTow","captured":true}],"reached":"captured","stalls":0,"placed":{"id":"sale_53bb3a4d6ce9711688673f6020d3aabb","label":"#1003"}},"dueAt":1798771630245}
chk_xwhSdX42OA3F4U5B4kwY0Q	8	1798771610245	\N	1798771630245	\N	{"phase":"completing","expiresAt":1798793210245,"id":"chk_xwhSdX42OA3F4U5B4kwY0Q","revision":8,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"343uIIurRns05k-YDUgv7w","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_xwhSdX42OA3F4U5B4kwY0Q.z-NH4cSAWq6In2hIyG7U1A","payments":[{"key":"chk_xwhSdX42OA3F4U5B4kwY0Q.z-NH4cSAWq6In2hIyG7U1A","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_3JVNr4Na0DP2nI52dgRjzw","captured":true}],"reached":"paid","stalls":0,"placed":{"id":"sale_d991462734711ccba06b8df05085edb1","label":"#1004"}},"dueAt":1798771630245}
chk_zjkgTL9h2IoaHOfUrRYCzQ	5	1798771610245	\N	1798771630245	\N	{"phase":"completing","expiresAt":1798793210245,"id":"chk_zjkgTL9h2IoaHOfUrRYCzQ","revision":5,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"DGAxYiD4qgf33D_A-qlrXQ","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_zjkgTL9h2IoaHOfUrRYCzQ.rdTL32-JBcH5XCxX4zxw0w","payments":[{"key":"chk_zjkgTL9h2IoaHOfUrRYCzQ.rdTL32-JBcH5XCxX4zxw0w","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0,"failure":{"needsUpdate":false,"message":{"type":"error","code":"payment_failed","path":"$.payment.instruments[0]","content":"The payment was declined. Try another payment method.","severity":"recoverable"},"text":{"key":"payment.declined"},"byProcessor":true}},"dueAt":1798771630245}
chk_m6Hl2bDzxa5lO9wESFWeoA	9	1798771610245	\N	\N	1806547610245	{"phase":"completed","expiresAt":1798793210245,"purgeAt":1806547610245,"id":"chk_m6Hl2bDzxa5lO9wESFWeoA","revision":9,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"r0s_kh_HzIUhy17NXIUVdQ","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"shownTotal":{"total":1650,"currency":"USD"},"order":{"id":"ord_lUR1ucgFGc0t_MjsugTJ5A","label":"#1005","secret":"pUKcTLQT5SgjdEiWE1mrEg"}}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, currency, revenue, refunded, orders) FROM stdin;
2027-01-01	https://platform.example/profile	rest	USD	1650	500	1
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
e_N3Daclg7LqECZlWVm1MwipOq0fHuriH1OJOpIKt5Q	1	1798771610245	\N	\N	1798944410245	{"id":"e_N3Daclg7LqECZlWVm1MwipOq0fHuriH1OJOpIKt5Q","revision":1,"createdAt":1798771610245,"fingerprints":{"input":"qgspdgWSipnU_duQCWSmEtD61OuFXO3q5OUEWI7B6s0","bytes":"c60vvh4Nsuk_dqLjuS50iJuWC81R6TJzTXcE8BvGdk0"},"heldUntil":1798771630245,"purgeAt":1798944410245}
RA99DfEqOZdDHbVIVHP7I2KJFKcdnkw-Za5P7unFR5M	1	1798771610245	\N	\N	1798944410245	{"id":"RA99DfEqOZdDHbVIVHP7I2KJFKcdnkw-Za5P7unFR5M","revision":1,"createdAt":1798771610245,"fingerprints":{"input":"G9LY_gqE3LyoxvuUlQQ-YPoz6I4tNBbECKUjIcctsIg","bytes":"wgF8gaSunNLiOdZQbjtlFYFjcAo3KIE5HFkobz0ysKU"},"heldUntil":1798771630245,"purgeAt":1798944410245}
97bRepokB0hLBnzNHNPzHSMngeFnG4R15-bW0rtYOnY	1	1798771610245	\N	\N	1798944410245	{"id":"97bRepokB0hLBnzNHNPzHSMngeFnG4R15-bW0rtYOnY","revision":1,"createdAt":1798771610245,"fingerprints":{"input":"_P2v1lwzyPWRELgAvBRyjirpIeZhgNXiotfgQvPOCko","bytes":"PnaDCj7rRZag9YJR8jAnc1Fn8C18aXAHWr-d3F6TFeU"},"heldUntil":1798771630245,"purgeAt":1798944410245}
IXdzv4OQqWVdcMGVxylf1KWarLMp31GVOC7VNh6bU6Y	1	1798771610245	\N	\N	1798944410245	{"id":"IXdzv4OQqWVdcMGVxylf1KWarLMp31GVOC7VNh6bU6Y","revision":1,"createdAt":1798771610245,"fingerprints":{"input":"c2nLz3DUePNEFJYTvMmfvBjmuUaamK0Cj2h1vsrUh04","bytes":"5lLWHIkXVLxMTA6Nq2UDtKXESeukmEMI4kyoKULDUa4"},"heldUntil":1798771630245,"purgeAt":1798944410245}
ErZAdashaMka1E1m2bZRssn_Sc_QwLCQE89POftWS0w	1	1798771610245	\N	\N	1798944410245	{"id":"ErZAdashaMka1E1m2bZRssn_Sc_QwLCQE89POftWS0w","revision":1,"createdAt":1798771610245,"fingerprints":{"input":"zkJRcsk0VpiFbgmxxIU9GNB7CnO1XIBl9cuMsFj7e_I","bytes":"ATBjxa3ZJLuA6XI77zt4l8kvQ0laQ2_epOS_ozbLDzc"},"heldUntil":1798771630245,"purgeAt":1798944410245}
rJDfUORH7Wn18C4ue-lsMqAnNnRErJX03sVFQJFNqU8	1	1798771610245	\N	\N	1798944410245	{"id":"rJDfUORH7Wn18C4ue-lsMqAnNnRErJX03sVFQJFNqU8","revision":1,"createdAt":1798771610245,"fingerprints":{"input":"38uVyv8B7NYFkY-34seU5wgRi1tpSilhAYnWjx0jJP8","bytes":"7J6qu1aEj4PIcUn4NEKlHjIEKBpZmNiOwA9GKzdIGtI"},"heldUntil":1798771630245,"purgeAt":1798944410245}
6aK6FrKpWE3ckErY2p_pm6LrDgAY8_5G_8pqjmTIAek	1	1798771610245	\N	\N	1798944410245	{"id":"6aK6FrKpWE3ckErY2p_pm6LrDgAY8_5G_8pqjmTIAek","revision":1,"createdAt":1798771610245,"fingerprints":{"input":"YmGNbGoqXsH1toZUM1rN918ih207CX5MqJbl_wK3NiA","bytes":"c9j1_mGnglJuulWQfhsS_S2J4alGPMdyPtqqvEpWdWU"},"heldUntil":1798771630245,"purgeAt":1798944410245}
NNzFnGR1iy97ZSa_XDyEn-L296_yZ7ttnddtYH22lrY	1	1798771610245	\N	\N	1798944410245	{"id":"NNzFnGR1iy97ZSa_XDyEn-L296_yZ7ttnddtYH22lrY","revision":1,"createdAt":1798771610245,"fingerprints":{"input":"poujmt1RDvDK-TLJy3uRkIdI0get92scXaUt-GwfpIw","bytes":"Ax_mqlD2y7QnciAGXzqE9zOqS9CY7RHMCzlHsutphKc"},"heldUntil":1798771630245,"purgeAt":1798944410245}
WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y	2	1798771610245	\N	\N	1798944410245	{"id":"WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y","revision":2,"createdAt":1798771610245,"fingerprints":{"input":"3yhLd03SIOpoELVq8JFU31P_iI3EXd1W-2-vb-G0L8A","bytes":"ZByLaHJ9jjDnc8SuTqD3d9CJzcNDoN8LgQ8njBQSfeY"},"purgeAt":1798944410245,"outcome":{"status":"success","body":{"id":"chk_m6Hl2bDzxa5lO9wESFWeoA","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"total","amount":1500}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":1500},{"type":"tax","display_text":"Tax","amount":150,"lines":[{"display_text":"Tax 10%","amount":150}]},{"type":"total","display_text":"Total","amount":1650}],"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_lUR1ucgFGc0t_MjsugTJ5A","label":"#1005","permalink_url":"http://127.0.0.1/order/ord_lUR1ucgFGc0t_MjsugTJ5A/pUKcTLQT5SgjdEiWE1mrEg"}}}}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	1	1798771610245	\N	\N	\N	{"id":"gateway:signing-keys","revision":1,"createdAt":1798771610245,"value":[{"kid":"tR8vPnt6g3bJBHUGYkR-NKNFN3hrNP5Bn6NmkKd3Bxw","material":"VFKcEUDVej_LAQvo.HAdbOu7OuJef0RCkHMwHgxrMOwT4TGx5NP00VOhgQvNaFiMYaTnhC4Rv-0UxWrU4ajAqWcAeB_zDxrd-Z2JV2dw0rVzAPx0Uf3Jqonuf4ouTlN1WKL_nI4fNCW3s8BEGsk3eMOpfh3OM3QDHQWdNYe4s_rtVFKaE6Ri7aHFgGTF99MXudrGU-dkfhZzxiBqHR2uf1PHjliGOy0thRatEXvkVc2LrQZFu9SiycGiB6sTmFaGMxpIMd54W-9HRXhjlLRdb_Z1klbbLiwTfrUM4TMleYNpHUrl-wVj-Gq0oHB_1ZEUG.v-kAVZfU4TG41iwsYZ2C2g","createdAt":1798771610245,"signsFrom":1798771610245}]}
sandbox:chk_pomsTGSMa2AGuWj8o647DA.p2EfJieWExoZsm_uw1DXHA	1	1798771610245	\N	\N	\N	{"id":"sandbox:chk_pomsTGSMa2AGuWj8o647DA.p2EfJieWExoZsm_uw1DXHA","revision":1,"createdAt":1798771610245,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_KW0wPpF7N9HFoB1jGj5CHA"},"state":"open"}}
sandbox:chk_eqAOlhXpunP7mq0TOQbBzQ.-zzTfeHB63X5nkKUEMpTaA	1	1798771610245	\N	\N	\N	{"id":"sandbox:chk_eqAOlhXpunP7mq0TOQbBzQ.-zzTfeHB63X5nkKUEMpTaA","revision":1,"createdAt":1798771610245,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_Po0QTsZ6oYcDwNCt6jkQHg"},"state":"open"}}
sandbox:chk_9a9xTYSLkdyJKM1P5uOqEQ.M0Tl-nIVzxg3weDZyS2EMw	1	1798771610245	\N	\N	\N	{"id":"sandbox:chk_9a9xTYSLkdyJKM1P5uOqEQ.M0Tl-nIVzxg3weDZyS2EMw","revision":1,"createdAt":1798771610245,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_SmNMnuAlMC2F6rdSVCn2hQ"},"state":"open"}}
sandbox:chk_m_h-HGq0VA40GQ3WVXJlAA.7GacX3Snjisro1STa5paLA	2	1798771610245	\N	\N	\N	{"id":"sandbox:chk_m_h-HGq0VA40GQ3WVXJlAA.7GacX3Snjisro1STa5paLA","revision":2,"createdAt":1798771610245,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_0qpg4K1A5xT6tQ6RHkLTow"},"state":"captured"}}
sandbox:chk_xwhSdX42OA3F4U5B4kwY0Q.z-NH4cSAWq6In2hIyG7U1A	2	1798771610245	\N	\N	\N	{"id":"sandbox:chk_xwhSdX42OA3F4U5B4kwY0Q.z-NH4cSAWq6In2hIyG7U1A","revision":2,"createdAt":1798771610245,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_3JVNr4Na0DP2nI52dgRjzw"},"state":"captured"}}
sandbox:chk_zjkgTL9h2IoaHOfUrRYCzQ.rdTL32-JBcH5XCxX4zxw0w	1	1798771610245	\N	\N	1801363610245	{"id":"sandbox:chk_zjkgTL9h2IoaHOfUrRYCzQ.rdTL32-JBcH5XCxX4zxw0w","revision":1,"createdAt":1798771610245,"purgeAt":1801363610245,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"declined","reason":"The payment was declined. Try another payment method.","reasonKey":"payment.declined"},"state":"open"}}
sandbox:chk_m6Hl2bDzxa5lO9wESFWeoA._CsdGl0GEr8GxQrnPKp2kA	2	1798771610245	\N	\N	\N	{"id":"sandbox:chk_m6Hl2bDzxa5lO9wESFWeoA._CsdGl0GEr8GxQrnPKp2kA","revision":2,"createdAt":1798771610245,"value":{"amount":1650,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_zJkgazpS62rErYd_-Q8Ypg"},"state":"captured"}}
audit:aud_H3CHV9T0I6sbzbp6K3IFMQ	1	1798771610245	audit	\N	1861843610245	{"id":"audit:aud_H3CHV9T0I6sbzbp6K3IFMQ","revision":1,"createdAt":1798771610245,"group":"audit","purgeAt":1861843610245,"value":{"action":"order.refund","target":"ord_lUR1ucgFGc0t_MjsugTJ5A","details":{"amount":500,"currency":"USD"},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"3788d0f9-6563-41c1-9531-9045754856a6","outcome":"unknown"}}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2027-01-01	https://platform.example/profile	rest	1650	500	ord_lUR1ucgFGc0t_MjsugTJ5A	1798771610245	[20024032545832,140213968888197,142109126750294,64874639503728,136890207002138,133447384278077,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094,245996543865243,91958501796112,91124350183889,231122564748622,177300536469768,20906834070273,110971456610898,252284760742303,213205963097099,130355623238097,229783691998773,82738888099614]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
20024032545832	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
20906834070273	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
26582139015943	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
49944472902968	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
64874639503728	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
82738888099614	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
88890134272094	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
91124350183889	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
91958501796112	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
100259595167904	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
110971456610898	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
117012728208438	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
120658770579673	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
130355623238097	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
133447384278077	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
136890207002138	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
140213968888197	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
142109126750294	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
163862553814586	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
175401372584012	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
177300536469768	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
213205963097099	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
226565634438534	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
229783691998773	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
231122564748622	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
245996543865243	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
252284760742303	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
255196137584871	1798771610245	ord_lUR1ucgFGc0t_MjsugTJ5A
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
ord_lUR1ucgFGc0t_MjsugTJ5A	2	1798771610245	1005	1798771630245	\N	{"id":"ord_lUR1ucgFGc0t_MjsugTJ5A","revision":2,"createdAt":1798771610245,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"pUKcTLQT5SgjdEiWE1mrEg","group":"1005","checkoutId":"chk_m6Hl2bDzxa5lO9wESFWeoA","shopOrderId":"sale_114218cb6e7af2ecfa104faa3ac60931","label":"#1005","transport":"rest","context":{"currency":"USD","language":"en"},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"payments":[{"key":"chk_m6Hl2bDzxa5lO9wESFWeoA._CsdGl0GEr8GxQrnPKp2kA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":1650,"currency":"USD","reference":"sandbox_zJkgazpS62rErYd_-Q8Ypg","captured":true}],"events":[],"adjustments":[{"id":"adj_SEtXIJ2Mwqm04W1Kzbxl5A","type":"refund","occurred_at":"2027-01-01T02:46:50.245Z","status":"pending","totals":[{"type":"total","amount":-500}],"paymentKey":"chk_m6Hl2bDzxa5lO9wESFWeoA._CsdGl0GEr8GxQrnPKp2kA"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"webhooksSent":1,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"dueAt":1798771630245}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
evt_ord_lUR1ucgFGc0t_MjsugTJ5A_1	3	1798771610245	ykm1rjN-tOwWo96YuU9XiFhBrt69ipkAE0_ZuM3Zi88	1798771612578	\N	{"id":"evt_ord_lUR1ucgFGc0t_MjsugTJ5A_1","orderId":"ord_lUR1ucgFGc0t_MjsugTJ5A","sequence":1,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"ord_lUR1ucgFGc0t_MjsugTJ5A","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_lUR1ucgFGc0t_MjsugTJ5A\\",\\"label\\":\\"#1005\\",\\"checkout_id\\":\\"chk_m6Hl2bDzxa5lO9wESFWeoA\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_lUR1ucgFGc0t_MjsugTJ5A/pUKcTLQT5SgjdEiWE1mrEg\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"total\\",\\"amount\\":1500}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":1500},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":150,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":150}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":1650}]}"},"receiver":"ykm1rjN-tOwWo96YuU9XiFhBrt69ipkAE0_ZuM3Zi88","revision":3,"createdAt":1798771610245,"state":"pending","group":"ykm1rjN-tOwWo96YuU9XiFhBrt69ipkAE0_ZuM3Zi88","dueAt":1798771612578,"attempts":1,"giveUpAt":1799030810245,"lastError":"The receiver answered HTTP 500."}
mail_ord_lUR1ucgFGc0t_MjsugTJ5A	3	1798771610245	delivered	\N	1801363610245	{"id":"mail_ord_lUR1ucgFGc0t_MjsugTJ5A","orderId":"ord_lUR1ucgFGc0t_MjsugTJ5A","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1005 from Stored Shop","text":"Thank you for your order #1005 from Stored Shop.\\n\\n1 × Display typeface: $15.00\\n\\nSubtotal: $15.00\\nTax: $1.50\\n· Tax 10%: $1.50\\nTotal: $16.50\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_lUR1ucgFGc0t_MjsugTJ5A/pUKcTLQT5SgjdEiWE1mrEg\\n"},"receiver":"email","revision":3,"createdAt":1798771610245,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1799030810245,"purgeAt":1801363610245}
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
sale_a516bbc0dcbe5b68c39dd043b8f2328f	1001	chk_eqAOlhXpunP7mq0TOQbBzQ.-zzTfeHB63X5nkKUEMpTaA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798771611286	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_f0dfff912ece4397765284e387566f51	1002	chk_9a9xTYSLkdyJKM1P5uOqEQ.M0Tl-nIVzxg3weDZyS2EMw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798771611377	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_53bb3a4d6ce9711688673f6020d3aabb	1003	chk_m_h-HGq0VA40GQ3WVXJlAA.7GacX3Snjisro1STa5paLA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798771611457	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_d991462734711ccba06b8df05085edb1	1004	chk_xwhSdX42OA3F4U5B4kwY0Q.z-NH4cSAWq6In2hIyG7U1A	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_3JVNr4Na0DP2nI52dgRjzw","amount":4250,"currency":"USD"}]	1798771611541	1798771611548	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_114218cb6e7af2ecfa104faa3ac60931	1005	chk_m6Hl2bDzxa5lO9wESFWeoA._CsdGl0GEr8GxQrnPKp2kA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_zJkgazpS62rErYd_-Q8Ypg","amount":1650,"currency":"USD"}]	1798771611704	1798771611712	\N	[{"itemId":"font","quantity":1}]	0	1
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
chk_JSU3Uq2YPqs0yT3qdR7JJA.mrb-TlqM4eAl10RfYq0Kzw	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798771610245
chk_pomsTGSMa2AGuWj8o647DA.p2EfJieWExoZsm_uw1DXHA	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798771610245
chk_eqAOlhXpunP7mq0TOQbBzQ.-zzTfeHB63X5nkKUEMpTaA	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798771610245
chk_9a9xTYSLkdyJKM1P5uOqEQ.M0Tl-nIVzxg3weDZyS2EMw	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798771610245
chk_m_h-HGq0VA40GQ3WVXJlAA.7GacX3Snjisro1STa5paLA	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798771610245
chk_xwhSdX42OA3F4U5B4kwY0Q.z-NH4cSAWq6In2hIyG7U1A	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798771610245
chk_zjkgTL9h2IoaHOfUrRYCzQ.rdTL32-JBcH5XCxX4zxw0w	released	[{"itemId":"lamp","quantity":1}]	[]	\N	1798771610245
chk_m6Hl2bDzxa5lO9wESFWeoA._CsdGl0GEr8GxQrnPKp2kA	ordered	[{"itemId":"font","quantity":1}]	[]	\N	1798771610245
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

\unrestrict TTB8ulnLRll3bQmgzrgHb2hy659CjVQpoBoXJFthKgBiPgpUcU3dnsHqAhRFWGz

