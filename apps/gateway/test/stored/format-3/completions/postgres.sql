--
-- PostgreSQL database dump
--

\restrict Ho1d1hFPfbwLwH12Jf93O6SFdgYIYZym4e05acrhpuXmgBFLp60tbGwBe2eXxnc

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
chk_hm7h6iG_GjYUG1z2IXddTQ	2	1798710938682	\N	1798710958682	\N	{"phase":"completing","expiresAt":1798732538682,"id":"chk_hm7h6iG_GjYUG1z2IXddTQ","revision":2,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"ctQEDzFtiRdpOIljWBHdrg","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_hm7h6iG_GjYUG1z2IXddTQ.Wjo5SZjTtOtVM9D5o0zSiw","payments":[{"key":"chk_hm7h6iG_GjYUG1z2IXddTQ.Wjo5SZjTtOtVM9D5o0zSiw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"claimed","stalls":0},"dueAt":1798710958682}
chk_LGkhGfCi3R6mbymmiVdang	3	1798710938682	\N	1798710958682	\N	{"phase":"completing","expiresAt":1798732538682,"id":"chk_LGkhGfCi3R6mbymmiVdang","revision":3,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"U3o9YlPKYCP85Z2Y23XcZA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_LGkhGfCi3R6mbymmiVdang.1o9_tgwTBXFB-7AolocrfQ","payments":[{"key":"chk_LGkhGfCi3R6mbymmiVdang.1o9_tgwTBXFB-7AolocrfQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"quoted","stalls":0},"dueAt":1798710958682}
chk_IU_6uZy5YGALLFSVtdGeLw	4	1798710938682	\N	1798710958682	\N	{"phase":"completing","expiresAt":1798732538682,"id":"chk_IU_6uZy5YGALLFSVtdGeLw","revision":4,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"cDyzeSCHEga5hnmgH1EmEA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_IU_6uZy5YGALLFSVtdGeLw.qlSPY0de2nFVeOJBVWZmkw","payments":[{"key":"chk_IU_6uZy5YGALLFSVtdGeLw.qlSPY0de2nFVeOJBVWZmkw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0},"dueAt":1798710958682}
chk_AjH5GROVoKFsoE4GC3C2Yg	5	1798710938682	\N	1798710958682	\N	{"phase":"completing","expiresAt":1798732538682,"id":"chk_AjH5GROVoKFsoE4GC3C2Yg","revision":5,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"KJe_3zr_JViMjV8NxGu5oA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_AjH5GROVoKFsoE4GC3C2Yg.yFzQkAkR03GQ7gNq3ZBygA","payments":[{"key":"chk_AjH5GROVoKFsoE4GC3C2Yg.yFzQkAkR03GQ7gNq3ZBygA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_D5u2n5Mv5Dv2OiqvDjxM8w"}],"reached":"authorized","stalls":0},"dueAt":1798710958682}
chk_v-uSJv2IsWDSbv1ysrW31g	6	1798710938682	\N	1798710958682	\N	{"phase":"completing","expiresAt":1798732538682,"id":"chk_v-uSJv2IsWDSbv1ysrW31g","revision":6,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"F6TGjmTKr8LylQlVnGNk_Q","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_v-uSJv2IsWDSbv1ysrW31g.NUErq_AVhdN7N6pH31oWiA","payments":[{"key":"chk_v-uSJv2IsWDSbv1ysrW31g.NUErq_AVhdN7N6pH31oWiA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_VqFp3peZz6Lq9yFoDzXc4Q"}],"reached":"placed","stalls":0,"placed":{"id":"sale_4ba153d803c075cd5a6d3ec8f31514c0","label":"#1002"}},"dueAt":1798710958682}
chk_g3qZgMxMGJotSHuspmge6A	7	1798710938682	\N	1798710958682	\N	{"phase":"completing","expiresAt":1798732538682,"id":"chk_g3qZgMxMGJotSHuspmge6A","revision":7,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"nozIbmFLwnZO4oRr4owwnw","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_g3qZgMxMGJotSHuspmge6A.mFju6dv2BtPmm9c48Vuhuw","payments":[{"key":"chk_g3qZgMxMGJotSHuspmge6A.mFju6dv2BtPmm9c48Vuhuw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_uERe4sHvz6bXAU_ETLkTSQ","captured":true}],"reached":"captured","stalls":0,"placed":{"id":"sale_ec2dd68cb2789283272a3b5ce5bcbbff","label":"#1003"}},"dueAt":1798710958682}
chk_xKeU7LHX0-C2ZtJmXrJfnQ	8	1798710938682	\N	1798710958682	\N	{"phase":"completing","expiresAt":1798732538682,"id":"chk_xKeU7LHX0-C2ZtJmXrJfnQ","revision":8,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"FCWQhvqQSu0iqhqQADt04Q","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_xKeU7LHX0-C2ZtJmXrJfnQ.feJHTqHjnN9iISl0qZ8VSA","payments":[{"key":"chk_xKeU7LHX0-C2ZtJmXrJfnQ.feJHTqHjnN9iISl0qZ8VSA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_kVZyXC2q4RXCMRUp4MBKIw","captured":true}],"reached":"paid","stalls":0,"placed":{"id":"sale_1a21ca21db12e2f4aad0591ca16755fc","label":"#1004"}},"dueAt":1798710958682}
chk_4qZ9zhP22gpqu4HoNHWSGw	5	1798710938682	\N	1798710958682	\N	{"phase":"completing","expiresAt":1798732538682,"id":"chk_4qZ9zhP22gpqu4HoNHWSGw","revision":5,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"wyQ7n4TZfdNzaA9M4cAfdA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"shownTotal":{"total":4250,"currency":"USD"},"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_4qZ9zhP22gpqu4HoNHWSGw.CrM4r0KGxhJTL9qg6fGIVA","payments":[{"key":"chk_4qZ9zhP22gpqu4HoNHWSGw.CrM4r0KGxhJTL9qg6fGIVA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0,"failure":{"needsUpdate":false,"message":{"type":"error","code":"payment_failed","path":"$.payment.instruments[0]","content":"The payment was declined. Try another payment method.","severity":"recoverable"},"text":{"key":"payment.declined"},"byProcessor":true}},"dueAt":1798710958682}
chk_XtCBum7t9-fWJDmxxlcK8A	9	1798710938682	\N	\N	1806486938682	{"phase":"completed","expiresAt":1798732538682,"purgeAt":1806486938682,"id":"chk_XtCBum7t9-fWJDmxxlcK8A","revision":9,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"7HhEyV6fHGLWQhTKn7Vdbg","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"linesIssued":1,"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"shownTotal":{"total":1650,"currency":"USD"},"order":{"id":"ord_mi0Gp4lXdQlv7Ydbsgp8hg","label":"#1005","secret":"HleobhhLZ182TSk9LsBz0g"}}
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
UvCs4TFZziBCSgzwjvQdKl3SHEBqDVLs8d9wAkbjGok	1	1798710938682	\N	\N	1798883738682	{"id":"UvCs4TFZziBCSgzwjvQdKl3SHEBqDVLs8d9wAkbjGok","revision":1,"createdAt":1798710938682,"fingerprints":{"input":"VP1ah8RjzV7-JtH5l-O2t-l51PPCK9Piyng3t702Wj4","bytes":"CkW2t3ep2fKBjxJ6R6f526xkGvzXhcMHGkns4Lyzw2Q"},"heldUntil":1798710958682,"purgeAt":1798883738682}
CqaRKTo6zQc_Eye7aiSLyMWRq1ugNgWPBTMFurpTrz4	1	1798710938682	\N	\N	1798883738682	{"id":"CqaRKTo6zQc_Eye7aiSLyMWRq1ugNgWPBTMFurpTrz4","revision":1,"createdAt":1798710938682,"fingerprints":{"input":"0mdavX7b0H30ezYGxX4GBpj2R4Iwai9NUu4dUXBP0sY","bytes":"cIlwKVAPUeCZnRycaofndddDEl5clfKVcg9yaufvkog"},"heldUntil":1798710958682,"purgeAt":1798883738682}
bJpKbKKuSXBOvN8kNF0adH9Wxs9x5Ub1Tl83tpikzow	1	1798710938682	\N	\N	1798883738682	{"id":"bJpKbKKuSXBOvN8kNF0adH9Wxs9x5Ub1Tl83tpikzow","revision":1,"createdAt":1798710938682,"fingerprints":{"input":"nwjArddazIzkn1szUAXApNPNSYkxI7FUIqfEmVQS0Lg","bytes":"63sJmt-lV7rJ71_s7gI1lNuu6sgycTgqE0SKUUwbbI0"},"heldUntil":1798710958682,"purgeAt":1798883738682}
SyvFYtInNTDrPzelGh_LJJ91rzOI8KK_5ezUJtNx1H0	1	1798710938682	\N	\N	1798883738682	{"id":"SyvFYtInNTDrPzelGh_LJJ91rzOI8KK_5ezUJtNx1H0","revision":1,"createdAt":1798710938682,"fingerprints":{"input":"97H7q5DMGVTYPfK1MdQJtv4-HWxudZtPnHBtGXbqPwA","bytes":"1qIE_m-4aTz_Gx7y6MpBuwAhKuqLtr1bhO2HPzup3B0"},"heldUntil":1798710958682,"purgeAt":1798883738682}
xChEgZbXZd4lLZqhi-qCNAzruVxJy_225oE60lDuQLQ	1	1798710938682	\N	\N	1798883738682	{"id":"xChEgZbXZd4lLZqhi-qCNAzruVxJy_225oE60lDuQLQ","revision":1,"createdAt":1798710938682,"fingerprints":{"input":"47zfjD-ZdyQ7qOdI2BL7AR9kL3HrAK5r7f2UTQPuxsg","bytes":"D86D2eTRf5SMOs8jBQaMZFBxWyOjk56eMlHv-jFDglU"},"heldUntil":1798710958682,"purgeAt":1798883738682}
OzXJlTwdXGK81E5qj-t32f7JPdlmLifqXFDNDqAXZ9U	1	1798710938682	\N	\N	1798883738682	{"id":"OzXJlTwdXGK81E5qj-t32f7JPdlmLifqXFDNDqAXZ9U","revision":1,"createdAt":1798710938682,"fingerprints":{"input":"_1GyoYaxd6A1NMFGXTADNnvKGGtcKfUrRyaIu5UBooI","bytes":"82b01QXwmlZQUss9tzTFrE9swNWVknT0yXP0H4ztajg"},"heldUntil":1798710958682,"purgeAt":1798883738682}
qpXp6qhEmXldAOElHMOeuSxyjNKFCviqL2h9MOhGvwQ	1	1798710938682	\N	\N	1798883738682	{"id":"qpXp6qhEmXldAOElHMOeuSxyjNKFCviqL2h9MOhGvwQ","revision":1,"createdAt":1798710938682,"fingerprints":{"input":"aGRZ6GgU6OKT8CgU8CPwHX_iQNrvXmVBegLKNwOHn18","bytes":"YzfdIUF8Ihi4KEspLQavC5Dl2xM5IJyB2AosXQwcb0Q"},"heldUntil":1798710958682,"purgeAt":1798883738682}
SscV1hMBMUjAeWtJ9dcyWnD0Rb7oNLTrPcGCKmIZUzI	1	1798710938682	\N	\N	1798883738682	{"id":"SscV1hMBMUjAeWtJ9dcyWnD0Rb7oNLTrPcGCKmIZUzI","revision":1,"createdAt":1798710938682,"fingerprints":{"input":"Ew9xe-gVunkzaKjTCQwaMdt3-b2gk8KYDlWgYKqBMd0","bytes":"oVJMdtli9JnJoh5nXaJxFxxoxQfwcs03Bap6dpEO2-I"},"heldUntil":1798710958682,"purgeAt":1798883738682}
WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y	2	1798710938682	\N	\N	1798883738682	{"id":"WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y","revision":2,"createdAt":1798710938682,"fingerprints":{"input":"UM4BLdVJ3UsiWw42B1LJ046l4y3jAAwv0kT22BoLXeE","bytes":"ZByLaHJ9jjDnc8SuTqD3d9CJzcNDoN8LgQ8njBQSfeY"},"purgeAt":1798883738682,"outcome":{"status":"success","body":{"id":"chk_XtCBum7t9-fWJDmxxlcK8A","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"total","amount":1500}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":1500},{"type":"tax","display_text":"Tax","amount":150,"lines":[{"display_text":"Tax 10%","amount":150}]},{"type":"total","display_text":"Total","amount":1650}],"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_mi0Gp4lXdQlv7Ydbsgp8hg","label":"#1005","permalink_url":"http://127.0.0.1/order/ord_mi0Gp4lXdQlv7Ydbsgp8hg/HleobhhLZ182TSk9LsBz0g"}}}}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	1	1798710938682	\N	\N	\N	{"id":"gateway:signing-keys","revision":1,"createdAt":1798710938682,"value":[{"kid":"Xz3FmDSHcjHtxH75JuiPlO7rztvLa4toRYy-8W0d2SA","material":"6DM6vCBcdRVRqI-a.L5RsllCce9yOFobhht7hwVqDs5DIeldy42YOyI_GS_hl0-MeJoA5F1tiIxVb3dc0_vT5Q-fJezXhyDwF8zi5RE2dn9wNxdDXAr2o3UyH1FIYmLOcBR6mLOWmDGZHQH-AlAFRj_GbQPJm51zsOAEI-9jqi2cC3OvMtwC7-Tto_oJThMVT4kEEQqbzskbZ0KW-V0oS7hoHSSQavCM9zsXq4SbwaBV5QT9XMh55O8smr8NqJ9lShS4dULKl2m2ri5AaSyL5lHhiKOZEIYsx0qyex-crALwJvGfS3BcuyCUgWwttPDdY.pgjJdS-XDGLrVsL3NIkilQ","createdAt":1798710938682,"signsFrom":1798710938682}]}
sandbox:chk_IU_6uZy5YGALLFSVtdGeLw.qlSPY0de2nFVeOJBVWZmkw	1	1798710938682	\N	\N	\N	{"id":"sandbox:chk_IU_6uZy5YGALLFSVtdGeLw.qlSPY0de2nFVeOJBVWZmkw","revision":1,"createdAt":1798710938682,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_gbgHV76RCsh4a6j3l5Ab-Q"},"state":"open"}}
sandbox:chk_AjH5GROVoKFsoE4GC3C2Yg.yFzQkAkR03GQ7gNq3ZBygA	1	1798710938682	\N	\N	\N	{"id":"sandbox:chk_AjH5GROVoKFsoE4GC3C2Yg.yFzQkAkR03GQ7gNq3ZBygA","revision":1,"createdAt":1798710938682,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_D5u2n5Mv5Dv2OiqvDjxM8w"},"state":"open"}}
sandbox:chk_v-uSJv2IsWDSbv1ysrW31g.NUErq_AVhdN7N6pH31oWiA	1	1798710938682	\N	\N	\N	{"id":"sandbox:chk_v-uSJv2IsWDSbv1ysrW31g.NUErq_AVhdN7N6pH31oWiA","revision":1,"createdAt":1798710938682,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_VqFp3peZz6Lq9yFoDzXc4Q"},"state":"open"}}
sandbox:chk_g3qZgMxMGJotSHuspmge6A.mFju6dv2BtPmm9c48Vuhuw	2	1798710938682	\N	\N	\N	{"id":"sandbox:chk_g3qZgMxMGJotSHuspmge6A.mFju6dv2BtPmm9c48Vuhuw","revision":2,"createdAt":1798710938682,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_uERe4sHvz6bXAU_ETLkTSQ"},"state":"captured"}}
sandbox:chk_xKeU7LHX0-C2ZtJmXrJfnQ.feJHTqHjnN9iISl0qZ8VSA	2	1798710938682	\N	\N	\N	{"id":"sandbox:chk_xKeU7LHX0-C2ZtJmXrJfnQ.feJHTqHjnN9iISl0qZ8VSA","revision":2,"createdAt":1798710938682,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_kVZyXC2q4RXCMRUp4MBKIw"},"state":"captured"}}
sandbox:chk_4qZ9zhP22gpqu4HoNHWSGw.CrM4r0KGxhJTL9qg6fGIVA	1	1798710938682	\N	\N	1801302938682	{"id":"sandbox:chk_4qZ9zhP22gpqu4HoNHWSGw.CrM4r0KGxhJTL9qg6fGIVA","revision":1,"createdAt":1798710938682,"purgeAt":1801302938682,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"declined","reason":"The payment was declined. Try another payment method.","reasonKey":"payment.declined"},"state":"open"}}
sandbox:chk_XtCBum7t9-fWJDmxxlcK8A.WA0rIgK8yTv0xMUZYx9VMA	2	1798710938682	\N	\N	\N	{"id":"sandbox:chk_XtCBum7t9-fWJDmxxlcK8A.WA0rIgK8yTv0xMUZYx9VMA","revision":2,"createdAt":1798710938682,"value":{"amount":1650,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_3PyX0X6RvKmZAz4bdMYNIQ"},"state":"captured"}}
audit:aud_aCAiWJPOLskP_n15nD-CLg	1	1798710938682	audit	\N	1861782938682	{"id":"audit:aud_aCAiWJPOLskP_n15nD-CLg","revision":1,"createdAt":1798710938682,"group":"audit","purgeAt":1861782938682,"value":{"action":"order.refund","target":"ord_mi0Gp4lXdQlv7Ydbsgp8hg","details":{"amount":500,"currency":"USD"},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"8201c7e0-c2b1-4a88-8f04-65c4311e9868","outcome":"unknown"}}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2026-12-31	https://platform.example/profile	rest	1650	500	ord_mi0Gp4lXdQlv7Ydbsgp8hg	1798710938682	[118144031737283,140213968888197,68490913870662,217713262381678,281244070494137,133447384278077,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094,245996543865243,91958501796112,91124350183889,231122564748622,177300536469768,20906834070273,110971456610898,252284760742303,213205963097099,130355623238097,229783691998773,268942686342903]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
20906834070273	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
26582139015943	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
49944472902968	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
68490913870662	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
88890134272094	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
91124350183889	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
91958501796112	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
100259595167904	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
110971456610898	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
117012728208438	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
118144031737283	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
120658770579673	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
130355623238097	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
133447384278077	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
140213968888197	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
163862553814586	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
175401372584012	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
177300536469768	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
213205963097099	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
217713262381678	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
226565634438534	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
229783691998773	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
231122564748622	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
245996543865243	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
252284760742303	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
255196137584871	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
268942686342903	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
281244070494137	1798710938682	ord_mi0Gp4lXdQlv7Ydbsgp8hg
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
ord_mi0Gp4lXdQlv7Ydbsgp8hg	2	1798710938682	1005	1798710958682	\N	{"id":"ord_mi0Gp4lXdQlv7Ydbsgp8hg","revision":2,"createdAt":1798710938682,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"HleobhhLZ182TSk9LsBz0g","group":"1005","checkoutId":"chk_XtCBum7t9-fWJDmxxlcK8A","shopOrderId":"sale_c7097b6cc6e0cb035d7041efddf39b03","label":"#1005","transport":"rest","context":{"currency":"USD","language":"en"},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"payments":[{"key":"chk_XtCBum7t9-fWJDmxxlcK8A.WA0rIgK8yTv0xMUZYx9VMA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":1650,"currency":"USD","reference":"sandbox_3PyX0X6RvKmZAz4bdMYNIQ","captured":true}],"events":[],"adjustments":[{"id":"adj_VRsuacDTcdT4FO1XBgIOdg","type":"refund","occurred_at":"2026-12-31T09:55:38.682Z","status":"pending","totals":[{"type":"total","amount":-500}],"paymentKey":"chk_XtCBum7t9-fWJDmxxlcK8A.WA0rIgK8yTv0xMUZYx9VMA"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"webhooksSent":1,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"dueAt":1798710958682}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
evt_ord_mi0Gp4lXdQlv7Ydbsgp8hg_1	3	1798710938682	yzcUc6Hmaeh3hGxwyIu9t6yM9_TBe-laFcjrexcWuNM	1798710940936	\N	{"id":"evt_ord_mi0Gp4lXdQlv7Ydbsgp8hg_1","orderId":"ord_mi0Gp4lXdQlv7Ydbsgp8hg","sequence":1,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","eventId":"ord_mi0Gp4lXdQlv7Ydbsgp8hg","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_mi0Gp4lXdQlv7Ydbsgp8hg\\",\\"label\\":\\"#1005\\",\\"checkout_id\\":\\"chk_XtCBum7t9-fWJDmxxlcK8A\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_mi0Gp4lXdQlv7Ydbsgp8hg/HleobhhLZ182TSk9LsBz0g\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"total\\",\\"amount\\":1500}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":1500},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":150,\\"lines\\":[{\\"display_text\\":\\"Tax 10%\\",\\"amount\\":150}]},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":1650}]}"},"receiver":"yzcUc6Hmaeh3hGxwyIu9t6yM9_TBe-laFcjrexcWuNM","revision":3,"createdAt":1798710938682,"state":"pending","group":"yzcUc6Hmaeh3hGxwyIu9t6yM9_TBe-laFcjrexcWuNM","dueAt":1798710940936,"attempts":1,"giveUpAt":1798970138682,"lastError":"The receiver answered HTTP 500."}
mail_ord_mi0Gp4lXdQlv7Ydbsgp8hg	3	1798710938682	delivered	\N	1801302938682	{"id":"mail_ord_mi0Gp4lXdQlv7Ydbsgp8hg","orderId":"ord_mi0Gp4lXdQlv7Ydbsgp8hg","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1005 from Stored Shop","text":"Thank you for your order #1005 from Stored Shop.\\n\\n1 × Display typeface: $15.00\\n\\nSubtotal: $15.00\\nTax: $1.50\\n· Tax 10%: $1.50\\nTotal: $16.50\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_mi0Gp4lXdQlv7Ydbsgp8hg/HleobhhLZ182TSk9LsBz0g\\n"},"receiver":"email","revision":3,"createdAt":1798710938682,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798970138682,"purgeAt":1801302938682}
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
-- Data for Name: shop_orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_orders (id, number, reservation_key, buyer_key, body, receipt, created_at, paid_at, cancelled_at, unsent, is_refunded, revision_read) FROM stdin;
sale_8b86a44d7d6156bbbdfe5d7b4f6c5322	1001	chk_AjH5GROVoKFsoE4GC3C2Yg.yFzQkAkR03GQ7gNq3ZBygA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798710939408	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_4ba153d803c075cd5a6d3ec8f31514c0	1002	chk_v-uSJv2IsWDSbv1ysrW31g.NUErq_AVhdN7N6pH31oWiA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798710939462	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_ec2dd68cb2789283272a3b5ce5bcbbff	1003	chk_g3qZgMxMGJotSHuspmge6A.mFju6dv2BtPmm9c48Vuhuw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798710939511	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_1a21ca21db12e2f4aad0591ca16755fc	1004	chk_xKeU7LHX0-C2ZtJmXrJfnQ.feJHTqHjnN9iISl0qZ8VSA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_1"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_kVZyXC2q4RXCMRUp4MBKIw","amount":4250,"currency":"USD"}]	1798710939548	1798710939553	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_c7097b6cc6e0cb035d7041efddf39b03	1005	chk_XtCBum7t9-fWJDmxxlcK8A.WA0rIgK8yTv0xMUZYx9VMA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_3PyX0X6RvKmZAz4bdMYNIQ","amount":1650,"currency":"USD"}]	1798710939605	1798710939607	\N	[{"itemId":"font","quantity":1}]	0	1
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
chk_LGkhGfCi3R6mbymmiVdang.1o9_tgwTBXFB-7AolocrfQ	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798710938682
chk_IU_6uZy5YGALLFSVtdGeLw.qlSPY0de2nFVeOJBVWZmkw	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798710938682
chk_AjH5GROVoKFsoE4GC3C2Yg.yFzQkAkR03GQ7gNq3ZBygA	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798710938682
chk_v-uSJv2IsWDSbv1ysrW31g.NUErq_AVhdN7N6pH31oWiA	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798710938682
chk_g3qZgMxMGJotSHuspmge6A.mFju6dv2BtPmm9c48Vuhuw	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798710938682
chk_xKeU7LHX0-C2ZtJmXrJfnQ.feJHTqHjnN9iISl0qZ8VSA	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798710938682
chk_4qZ9zhP22gpqu4HoNHWSGw.CrM4r0KGxhJTL9qg6fGIVA	released	[{"itemId":"lamp","quantity":1}]	[]	\N	1798710938682
chk_XtCBum7t9-fWJDmxxlcK8A.WA0rIgK8yTv0xMUZYx9VMA	ordered	[{"itemId":"font","quantity":1}]	[]	\N	1798710938682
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

\unrestrict Ho1d1hFPfbwLwH12Jf93O6SFdgYIYZym4e05acrhpuXmgBFLp60tbGwBe2eXxnc

