--
-- PostgreSQL database dump
--

\restrict FOrrzwdbsm3O1zKabr9QNjerWCPNgd61ZSrj4teLQaMmyrloGX7iTh2MiTYZFbJ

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
-- Name: daily_sales; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_sales (
    day text NOT NULL COLLATE pg_catalog."C",
    platform text NOT NULL COLLATE pg_catalog."C",
    transport text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    orders bigint NOT NULL,
    revenue bigint NOT NULL,
    refunded bigint NOT NULL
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
chk_uxw4_8KHhQFW2Ez_hN4LsQ	2	1798319662403	\N	1798319682403	\N	{"id":"chk_uxw4_8KHhQFW2Ez_hN4LsQ","revision":2,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"4ZX5lvQSXi_FKOU1mvd4gw","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"phase":"completing","expiresAt":1798341262403,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_uxw4_8KHhQFW2Ez_hN4LsQ.zYTBaQ8roK49K0VLLr46EQ","payments":[{"key":"chk_uxw4_8KHhQFW2Ez_hN4LsQ.zYTBaQ8roK49K0VLLr46EQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"claimed","stalls":0},"dueAt":1798319682403}
chk_CiLNcdfFJetHqWSPNY2zUA	3	1798319662403	\N	1798319682403	\N	{"id":"chk_CiLNcdfFJetHqWSPNY2zUA","revision":3,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"m5HwVHsUBlArnTa02COShw","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"phase":"completing","expiresAt":1798341262403,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_CiLNcdfFJetHqWSPNY2zUA.CXxYED-eca7MKFGks9Ikaw","payments":[{"key":"chk_CiLNcdfFJetHqWSPNY2zUA.CXxYED-eca7MKFGks9Ikaw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"quoted","stalls":0},"dueAt":1798319682403}
chk_iG8VVEeXFv7RlHHvtcPE9A	4	1798319662403	\N	1798319682403	\N	{"id":"chk_iG8VVEeXFv7RlHHvtcPE9A","revision":4,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"roiB9tT5pYZ3ALuACuUKOA","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"phase":"completing","expiresAt":1798341262403,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_iG8VVEeXFv7RlHHvtcPE9A.myMab-M04JyqeJde6nyNBA","payments":[{"key":"chk_iG8VVEeXFv7RlHHvtcPE9A.myMab-M04JyqeJde6nyNBA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0},"dueAt":1798319682403}
chk_7BIFYjJP--PL9UIpYpIRNg	5	1798319662403	\N	1798319682403	\N	{"id":"chk_7BIFYjJP--PL9UIpYpIRNg","revision":5,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"hwsFgR7ivOBxWc_yHwVm0Q","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"phase":"completing","expiresAt":1798341262403,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_7BIFYjJP--PL9UIpYpIRNg.rWpz5_iwbz95VWe5qLIFaw","payments":[{"key":"chk_7BIFYjJP--PL9UIpYpIRNg.rWpz5_iwbz95VWe5qLIFaw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_YqZ-aqnfibjXdvqnh4ZaTg"}],"reached":"authorized","stalls":0},"dueAt":1798319682403}
chk_MprnHx3QWYrJjY9obfcGIA	6	1798319662403	\N	1798319682403	\N	{"id":"chk_MprnHx3QWYrJjY9obfcGIA","revision":6,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"gTuJ5YUCN9cJYVPWhmWlcg","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"phase":"completing","expiresAt":1798341262403,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_MprnHx3QWYrJjY9obfcGIA.yQoRrPW-QxAlRZTXzPGagw","payments":[{"key":"chk_MprnHx3QWYrJjY9obfcGIA.yQoRrPW-QxAlRZTXzPGagw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_xG1e3X0Ye6BnGOKaLGsuIA"}],"reached":"placed","stalls":0,"placed":{"id":"sale_32de42105fd5ba1b62c4d2974c00fe3f","label":"#1002"}},"dueAt":1798319682403}
chk_bp4mn277KXzdQg6vLOt7lQ	7	1798319662403	\N	1798319682403	\N	{"id":"chk_bp4mn277KXzdQg6vLOt7lQ","revision":7,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"G1611Qjj4epbWZ55bYdQ_A","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"phase":"completing","expiresAt":1798341262403,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_bp4mn277KXzdQg6vLOt7lQ.hloXwuGHyWX_j6ZOwXs54Q","payments":[{"key":"chk_bp4mn277KXzdQg6vLOt7lQ.hloXwuGHyWX_j6ZOwXs54Q","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_rOH5TEAox4q46XOzIk2SPQ","captured":true}],"reached":"captured","stalls":0,"placed":{"id":"sale_bc926b5190706aa07321a0df5546f10d","label":"#1003"}},"dueAt":1798319682403}
chk_tTrvEDrpIyFMH_qCT_0NnQ	8	1798319662403	\N	1798319682403	\N	{"id":"chk_tTrvEDrpIyFMH_qCT_0NnQ","revision":8,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"8ezh6lTe8RAJLj3Hxl6JGA","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"phase":"completing","expiresAt":1798341262403,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_tTrvEDrpIyFMH_qCT_0NnQ.Nlykh4yTQULFdDC84Vduag","payments":[{"key":"chk_tTrvEDrpIyFMH_qCT_0NnQ.Nlykh4yTQULFdDC84Vduag","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD","reference":"sandbox_xu3m2w_Gzztz3-xlZtppyg","captured":true}],"reached":"paid","stalls":0,"placed":{"id":"sale_c71c001f75e2913e4010c331509fea1b","label":"#1004"}},"dueAt":1798319682403}
chk_BnLacxsZGZGRciDxjygZmg	5	1798319662403	\N	1798319682403	\N	{"id":"chk_BnLacxsZGZGRciDxjygZmg","revision":5,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"hyt3K1VT49_L1y5UUXvbKw","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250},"phase":"completing","expiresAt":1798341262403,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_BnLacxsZGZGRciDxjygZmg.ol54kRyssPRhDLfk4kn9bw","payments":[{"key":"chk_BnLacxsZGZGRciDxjygZmg.ol54kRyssPRhDLfk4kn9bw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":4250,"currency":"USD"}],"reached":"reserved","stalls":0,"failure":{"message":{"type":"error","code":"payment_failed","path":"$.payment.instruments[0]","content":"The payment was declined. Try another payment method.","severity":"recoverable"},"needsUpdate":false}},"dueAt":1798319682403}
chk_0yjwljWKTo111J7PYr4Ilw	9	1798319662403	\N	\N	1806095662403	{"id":"chk_0yjwljWKTo111J7PYr4Ilw","revision":9,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"3vJKVUTpUN2B4cD80UlRZg","contents":{"lines":[{"id":"li_1","itemId":"font","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"font","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"phase":"completed","expiresAt":1798341262403,"purgeAt":1806095662403,"order":{"id":"ord_NVR7z6R7ONRV-k7Mk-ePTA","label":"#1005","secret":"CeGDKUbPRzYk4soqGUdeGg"}}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, currency, orders, revenue, refunded) FROM stdin;
2026-12-26	https://platform.example/profile	rest	USD	1	1650	500
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
5n87VtwdmT_zCKmAMoauQmPmyeIqK1JdfMW_TDC_OpE	1	1798319662403	\N	\N	1798492462403	{"id":"5n87VtwdmT_zCKmAMoauQmPmyeIqK1JdfMW_TDC_OpE","revision":1,"createdAt":1798319662403,"fingerprints":{"input":"pS1PJVPZC_ZWVZ5YA4Cb5i3tAEjdxkcdW3sjuORNDks","bytes":"Qjac2hSd-4Ixq6Z3f-SkXMZQOk89UDHMxzPKX5QTZqI"},"heldUntil":1798319682403,"purgeAt":1798492462403}
pwbaUAQrLqD-wPtTcf2uOPBA0_0btoC0sO5cEmO2Ctg	1	1798319662403	\N	\N	1798492462403	{"id":"pwbaUAQrLqD-wPtTcf2uOPBA0_0btoC0sO5cEmO2Ctg","revision":1,"createdAt":1798319662403,"fingerprints":{"input":"ixnGu7-iZqL6TYDqtpfte-_4k0ys2qXTcD_3W3_SJbw","bytes":"QktFihGfuGO84cZS8R4GOU9uxpkQrteR9LDzyFeJ2ic"},"heldUntil":1798319682403,"purgeAt":1798492462403}
MRKIx7CTM1bs2FWtMq-NMQTTukuD3OwFT1YFdQiPMzU	1	1798319662403	\N	\N	1798492462403	{"id":"MRKIx7CTM1bs2FWtMq-NMQTTukuD3OwFT1YFdQiPMzU","revision":1,"createdAt":1798319662403,"fingerprints":{"input":"AbkA8b8RQSBxE51jHtzByTmE7HQSTG2_EL4xpu0adBs","bytes":"Dk40RpvvPWxWb-GwvJYgKvpwQxnxk_IIX6-evnFgPNQ"},"heldUntil":1798319682403,"purgeAt":1798492462403}
eKrgJO5znkr0X0aYVIJTIKXONK0Qs5iBeQwBETeLork	1	1798319662403	\N	\N	1798492462403	{"id":"eKrgJO5znkr0X0aYVIJTIKXONK0Qs5iBeQwBETeLork","revision":1,"createdAt":1798319662403,"fingerprints":{"input":"eJW3_uo9TpolTjDgxb1KvfiscwoHnseEwTzgV_sjQxg","bytes":"WM4RNDwA9LvesxDT6WxYvN_z_8Dp29_rXaJ-e9o62D8"},"heldUntil":1798319682403,"purgeAt":1798492462403}
qflthi5V3gT-71YF0WZLt3V0RGasnOePoeTl3VZK4QM	1	1798319662403	\N	\N	1798492462403	{"id":"qflthi5V3gT-71YF0WZLt3V0RGasnOePoeTl3VZK4QM","revision":1,"createdAt":1798319662403,"fingerprints":{"input":"SIAL6ghE8Q_4wCJ8ZopWDidzDoJa6SNyeQ8VIKbScnc","bytes":"RQxUmsPislaaGyl5wTaeqjyijzKN6cV1xWV1r3zSW4A"},"heldUntil":1798319682403,"purgeAt":1798492462403}
yPcZaaUN_G3RG9EBUssWPY0dU57VZRCuVXJLe-JEalc	1	1798319662403	\N	\N	1798492462403	{"id":"yPcZaaUN_G3RG9EBUssWPY0dU57VZRCuVXJLe-JEalc","revision":1,"createdAt":1798319662403,"fingerprints":{"input":"w8V_3rpHwHIx60KebukrWawatNRw3Ea53BaCQhYpbDY","bytes":"EZy_cmjKDHQQxm2ZBItUm3K4ExdfXHs6BclSNX_SgjU"},"heldUntil":1798319682403,"purgeAt":1798492462403}
21nWhbSSqI9ltPq0sOFJfjItzyGz-BuPjSsLYjh_bDU	1	1798319662403	\N	\N	1798492462403	{"id":"21nWhbSSqI9ltPq0sOFJfjItzyGz-BuPjSsLYjh_bDU","revision":1,"createdAt":1798319662403,"fingerprints":{"input":"ZZZi4vBXmgXAEciWMIdHof2896imw70I8TCq5qYVLxE","bytes":"xQtu8f5KKI1VZAomP-stDorNIXxLhogrvq9phj1vTqQ"},"heldUntil":1798319682403,"purgeAt":1798492462403}
6Qnvn7h0swuDvX8nBViTXqAv_eO0fQHder0Yq1g4cWc	1	1798319662403	\N	\N	1798492462403	{"id":"6Qnvn7h0swuDvX8nBViTXqAv_eO0fQHder0Yq1g4cWc","revision":1,"createdAt":1798319662403,"fingerprints":{"input":"l91_QAekuh7WVyqJs15watUaILRw955MMGsB0da84WE","bytes":"p_N_xD7L7OxYTKiFetCKqqyLvPountbq_7UvLkJUSO4"},"heldUntil":1798319682403,"purgeAt":1798492462403}
WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y	2	1798319662403	\N	\N	1798492462403	{"id":"WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y","revision":2,"createdAt":1798319662403,"fingerprints":{"input":"v8tjkJ9qjfSg3TsNpjION1ybSHOWPjxdByQsfwFGQsI","bytes":"ZByLaHJ9jjDnc8SuTqD3d9CJzcNDoN8LgQ8njBQSfeY"},"purgeAt":1798492462403,"outcome":{"status":"success","body":{"id":"chk_0yjwljWKTo111J7PYr4Ilw","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"total","amount":1500}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":1500},{"type":"tax","display_text":"Tax","amount":150},{"type":"total","display_text":"Total","amount":1650}],"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_NVR7z6R7ONRV-k7Mk-ePTA","label":"#1005","permalink_url":"http://127.0.0.1/order/ord_NVR7z6R7ONRV-k7Mk-ePTA/CeGDKUbPRzYk4soqGUdeGg"}}}}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	1	1798319662403	\N	\N	\N	{"id":"gateway:signing-keys","revision":1,"createdAt":1798319662403,"value":[{"kid":"JsMKMQsj6WHySBv6OlxDhFeGUFzUjEKxCGpd04YGds4","material":"mOB3UK0DTFTfMGZb.2g7hfDHHRoMn1DGx7XcvphO7DOTl6Kevr0tZkO1Q_mZZD11DsK31-RK_hRJ1gcp5lO1hefyoUqO0ByrW7-5ymYIRjPrEsmyVACD7qQZ-MD29z1QJ6H-rWnOmF3i2StF0pmAu12OxqkL7qjwEssRlaa944LfY0nOX3ghd5a70YMRwKr4K9H0dyNnYuTc_yaGTq0KcAtR9rOp8JrCojeiU7KPNkVID623AW2pBeY0VHd4rCaFhNP8Ctd1ZcQYoCFUBIJClb97n3BBavas8Ds7H2FK7IftH8corTjiWxQnS5ttla87O.k3d2Vpng7JQQ5bgPH6cCKA","createdAt":1798319662403,"signsFrom":1798319662403}]}
sandbox:chk_iG8VVEeXFv7RlHHvtcPE9A.myMab-M04JyqeJde6nyNBA	1	1798319662403	\N	\N	\N	{"id":"sandbox:chk_iG8VVEeXFv7RlHHvtcPE9A.myMab-M04JyqeJde6nyNBA","revision":1,"createdAt":1798319662403,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_jccPXutNy-Vm9qF8BE7c2Q"},"state":"open"}}
sandbox:chk_7BIFYjJP--PL9UIpYpIRNg.rWpz5_iwbz95VWe5qLIFaw	1	1798319662403	\N	\N	\N	{"id":"sandbox:chk_7BIFYjJP--PL9UIpYpIRNg.rWpz5_iwbz95VWe5qLIFaw","revision":1,"createdAt":1798319662403,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_YqZ-aqnfibjXdvqnh4ZaTg"},"state":"open"}}
sandbox:chk_MprnHx3QWYrJjY9obfcGIA.yQoRrPW-QxAlRZTXzPGagw	1	1798319662403	\N	\N	\N	{"id":"sandbox:chk_MprnHx3QWYrJjY9obfcGIA.yQoRrPW-QxAlRZTXzPGagw","revision":1,"createdAt":1798319662403,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_xG1e3X0Ye6BnGOKaLGsuIA"},"state":"open"}}
sandbox:chk_bp4mn277KXzdQg6vLOt7lQ.hloXwuGHyWX_j6ZOwXs54Q	2	1798319662403	\N	\N	\N	{"id":"sandbox:chk_bp4mn277KXzdQg6vLOt7lQ.hloXwuGHyWX_j6ZOwXs54Q","revision":2,"createdAt":1798319662403,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_rOH5TEAox4q46XOzIk2SPQ"},"state":"captured"}}
sandbox:chk_tTrvEDrpIyFMH_qCT_0NnQ.Nlykh4yTQULFdDC84Vduag	2	1798319662403	\N	\N	\N	{"id":"sandbox:chk_tTrvEDrpIyFMH_qCT_0NnQ.Nlykh4yTQULFdDC84Vduag","revision":2,"createdAt":1798319662403,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_xu3m2w_Gzztz3-xlZtppyg"},"state":"captured"}}
sandbox:chk_BnLacxsZGZGRciDxjygZmg.ol54kRyssPRhDLfk4kn9bw	1	1798319662403	\N	\N	\N	{"id":"sandbox:chk_BnLacxsZGZGRciDxjygZmg.ol54kRyssPRhDLfk4kn9bw","revision":1,"createdAt":1798319662403,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"declined","reason":"The payment was declined. Try another payment method."},"state":"open"}}
sandbox:chk_0yjwljWKTo111J7PYr4Ilw.CZwjkrV2Qprfehp5pOkUwA	2	1798319662403	\N	\N	\N	{"id":"sandbox:chk_0yjwljWKTo111J7PYr4Ilw.CZwjkrV2Qprfehp5pOkUwA","revision":2,"createdAt":1798319662403,"value":{"amount":1650,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_omvcsrjG8PZ3D4kMwqbU-Q"},"state":"captured"}}
audit:aud_Xk2uwi1D8Trg6HNmfiFQTA	1	1798319662403	audit	\N	1861391662403	{"id":"audit:aud_Xk2uwi1D8Trg6HNmfiFQTA","revision":1,"createdAt":1798319662403,"group":"audit","purgeAt":1861391662403,"value":{"action":"order.refund","target":"ord_NVR7z6R7ONRV-k7Mk-ePTA","details":{"amount":500},"via":"api","address":"127.0.0.1","request_id":"5dd9f86e-4e1f-430e-a795-5884e193db2c","outcome":"unknown"}}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2026-12-26	https://platform.example/profile	rest	1650	500	ord_NVR7z6R7ONRV-k7Mk-ePTA	1798319662403	[223391230438355,140213968888197,255110939550753,206672065473313,56923451898599,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
26582139015943	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
49944472902968	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
56923451898599	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
88890134272094	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
100259595167904	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
117012728208438	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
120658770579673	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
140213968888197	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
163862553814586	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
175401372584012	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
206672065473313	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
223391230438355	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
226565634438534	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
255110939550753	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
255196137584871	1798319662403	ord_NVR7z6R7ONRV-k7Mk-ePTA
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
ord_NVR7z6R7ONRV-k7Mk-ePTA	2	1798319662403	1005	1798319682403	\N	{"id":"ord_NVR7z6R7ONRV-k7Mk-ePTA","revision":2,"createdAt":1798319662403,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"CeGDKUbPRzYk4soqGUdeGg","group":"1005","checkoutId":"chk_0yjwljWKTo111J7PYr4Ilw","shopOrderId":"sale_6b4ea9cbf4efcef471e8a2f0561b80a0","label":"#1005","transport":"rest","context":{"currency":"USD"},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"payments":[{"key":"chk_0yjwljWKTo111J7PYr4Ilw.CZwjkrV2Qprfehp5pOkUwA","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":1650,"currency":"USD","reference":"sandbox_omvcsrjG8PZ3D4kMwqbU-Q","captured":true}],"events":[],"adjustments":[{"id":"adj_rOoDHK_FCKAMG65H0BzK7Q","type":"refund","occurred_at":"2026-12-26T21:14:22.403Z","status":"pending","totals":[{"type":"total","amount":-500}],"paymentKey":"chk_0yjwljWKTo111J7PYr4Ilw.CZwjkrV2Qprfehp5pOkUwA"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"webhooksSent":1,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"dueAt":1798319682403}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
evt_ord_NVR7z6R7ONRV-k7Mk-ePTA_1	3	1798319662403	LQdF92f08wb988OLuHOyatuM2TE9eNIzwg9nKEJQ5F8	1798319664445	\N	{"id":"evt_ord_NVR7z6R7ONRV-k7Mk-ePTA_1","orderId":"ord_NVR7z6R7ONRV-k7Mk-ePTA","sequence":1,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_NVR7z6R7ONRV-k7Mk-ePTA\\",\\"label\\":\\"#1005\\",\\"checkout_id\\":\\"chk_0yjwljWKTo111J7PYr4Ilw\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_NVR7z6R7ONRV-k7Mk-ePTA/CeGDKUbPRzYk4soqGUdeGg\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"total\\",\\"amount\\":1500}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":1500},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":150},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":1650}]}"},"receiver":"LQdF92f08wb988OLuHOyatuM2TE9eNIzwg9nKEJQ5F8","revision":3,"createdAt":1798319662403,"state":"pending","group":"LQdF92f08wb988OLuHOyatuM2TE9eNIzwg9nKEJQ5F8","dueAt":1798319664445,"attempts":1,"giveUpAt":1798578862403,"lastError":"The receiver answered HTTP 500."}
mail_ord_NVR7z6R7ONRV-k7Mk-ePTA	3	1798319662403	delivered	\N	1800911662403	{"id":"mail_ord_NVR7z6R7ONRV-k7Mk-ePTA","orderId":"ord_NVR7z6R7ONRV-k7Mk-ePTA","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1005 from Stored Shop","text":"Thank you for your order #1005 from Stored Shop.\\n\\n1 × Display typeface: $15.00\\n\\nSubtotal: $15.00\\nTax: $1.50\\nTotal: $16.50\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_NVR7z6R7ONRV-k7Mk-ePTA/CeGDKUbPRzYk4soqGUdeGg\\n"},"receiver":"email","revision":3,"createdAt":1798319662403,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798578862403,"purgeAt":1800911662403}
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
sale_6ce466807dd120b036ed827716cf1fbf	1001	chk_7BIFYjJP--PL9UIpYpIRNg.rWpz5_iwbz95VWe5qLIFaw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798319663035	\N	\N
sale_32de42105fd5ba1b62c4d2974c00fe3f	1002	chk_MprnHx3QWYrJjY9obfcGIA.yQoRrPW-QxAlRZTXzPGagw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798319663080	\N	\N
sale_bc926b5190706aa07321a0df5546f10d	1003	chk_bp4mn277KXzdQg6vLOt7lQ.hloXwuGHyWX_j6ZOwXs54Q	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798319663136	\N	\N
sale_c71c001f75e2913e4010c331509fea1b	1004	chk_tTrvEDrpIyFMH_qCT_0NnQ.Nlykh4yTQULFdDC84Vduag	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[350]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":350,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_xu3m2w_Gzztz3-xlZtppyg","amount":4250,"currency":"USD"}]	1798319663180	1798319663189	\N
sale_6b4ea9cbf4efcef471e8a2f0561b80a0	1005	chk_0yjwljWKTo111J7PYr4Ilw.CZwjkrV2Qprfehp5pOkUwA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[150]}],"groups":[{"options":[],"id":"digital","method":"none","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":150,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":1650,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	[{"handlerId":"sandbox","reference":"sandbox_omvcsrjG8PZ3D4kMwqbU-Q","amount":1650,"currency":"USD"}]	1798319663237	1798319663242	\N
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
chk_CiLNcdfFJetHqWSPNY2zUA.CXxYED-eca7MKFGks9Ikaw	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798319662958
chk_iG8VVEeXFv7RlHHvtcPE9A.myMab-M04JyqeJde6nyNBA	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798319662992
chk_7BIFYjJP--PL9UIpYpIRNg.rWpz5_iwbz95VWe5qLIFaw	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798319663026
chk_MprnHx3QWYrJjY9obfcGIA.yQoRrPW-QxAlRZTXzPGagw	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798319663073
chk_bp4mn277KXzdQg6vLOt7lQ.hloXwuGHyWX_j6ZOwXs54Q	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798319663125
chk_tTrvEDrpIyFMH_qCT_0NnQ.Nlykh4yTQULFdDC84Vduag	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798319663176
chk_BnLacxsZGZGRciDxjygZmg.ol54kRyssPRhDLfk4kn9bw	released	[{"itemId":"lamp","quantity":1}]	[]	\N	1798319663212
chk_0yjwljWKTo111J7PYr4Ilw.CZwjkrV2Qprfehp5pOkUwA	ordered	[{"itemId":"font","quantity":1}]	[]	\N	1798319663233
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

\unrestrict FOrrzwdbsm3O1zKabr9QNjerWCPNgd61ZSrj4teLQaMmyrloGX7iTh2MiTYZFbJ

