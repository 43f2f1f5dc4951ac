--
-- PostgreSQL database dump
--

\restrict aTbRPJe7hoG11xpwFaeaemPS4yKRHCeHwfC1sgGZNyoVs4PviehGR3gOWIznJVf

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
    revenue bigint NOT NULL,
    refunded bigint NOT NULL,
    orders bigint NOT NULL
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
    terms text NOT NULL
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
chk_jNslGvRsktKGFc_7hQI-gw	2	1798318812885	\N	1798318832885	\N	{"id":"chk_jNslGvRsktKGFc_7hQI-gw","revision":2,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"A1tTu04vFASqChZ_fuGcfg","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340412885,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","handlerId":"sandbox","key":"chk_jNslGvRsktKGFc_7hQI-gw.6tOlkLb2o6dPVv1dzCQ1rw","reached":"claimed","stalls":0},"dueAt":1798318832885}
chk_DspZprM6sSUN3RPcaT5--w	3	1798318812885	\N	1798318832885	\N	{"id":"chk_DspZprM6sSUN3RPcaT5--w","revision":3,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"oy3b6jG2ksumF9GXTnz2-Q","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340412885,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","handlerId":"sandbox","key":"chk_DspZprM6sSUN3RPcaT5--w.91YPOpxW77eOJ48f3s2JFg","reached":"quoted","stalls":0},"dueAt":1798318832885}
chk_1PAvMBSzom5Frwa8k-ze5g	4	1798318812885	\N	1798318832885	\N	{"id":"chk_1PAvMBSzom5Frwa8k-ze5g","revision":4,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"maliUGJKI3KYXQLEd2hm6A","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340412885,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","handlerId":"sandbox","key":"chk_1PAvMBSzom5Frwa8k-ze5g.Qj-n4DgmEOV__YUzjCF2pQ","reached":"reserved","stalls":0},"dueAt":1798318832885}
chk_mDg4JCzkNWJN63hPkZ4jEA	5	1798318812885	\N	1798318832885	\N	{"id":"chk_mDg4JCzkNWJN63hPkZ4jEA","revision":5,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"QABrjtt1F9jvn-St2ocL4Q","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340412885,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","handlerId":"sandbox","key":"chk_mDg4JCzkNWJN63hPkZ4jEA.gTTTZoqw-bkkwylJ1vDvqA","reached":"authorized","stalls":0,"reference":"sandbox_EHxyv8uMr8eyPEAQ5QA6pw"},"dueAt":1798318832885}
chk_i3SVyO9xPa_IEm7-MOt3IQ	6	1798318812885	\N	1798318832885	\N	{"id":"chk_i3SVyO9xPa_IEm7-MOt3IQ","revision":6,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"XMD_PRhW1aLWJF59SKfeQg","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340412885,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","handlerId":"sandbox","key":"chk_i3SVyO9xPa_IEm7-MOt3IQ.h-2s_dUaW8i9LudGhnGWDQ","reached":"placed","stalls":0,"reference":"sandbox_Kp2wshZs1iamUwxuXJmKUw","placed":{"id":"sale_175c28459911f83f8ff17cf24b4d6b1e","label":"#1002"}},"dueAt":1798318832885}
chk_D95XaNFOffYAt521eb1ffA	7	1798318812885	\N	1798318832885	\N	{"id":"chk_D95XaNFOffYAt521eb1ffA","revision":7,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"6a1fkirgaBcvlZfigJNQTw","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340412885,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","handlerId":"sandbox","key":"chk_D95XaNFOffYAt521eb1ffA.6prC_n8C_jgNgF9dpwE8Yg","reached":"captured","stalls":0,"reference":"sandbox_IQG2cxLsp79tQ2Tve7TDFw","placed":{"id":"sale_fd07f611a1685f9b467b8b4392a0b880","label":"#1003"}},"dueAt":1798318832885}
chk_QkM5f_fxI6t49BIQIuIvcQ	8	1798318812885	\N	1798318832885	\N	{"id":"chk_QkM5f_fxI6t49BIQIuIvcQ","revision":8,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"FzyJ2Zx18hLNJx6KlJYCdA","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340412885,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","handlerId":"sandbox","key":"chk_QkM5f_fxI6t49BIQIuIvcQ.WCXZPKK-E7vWpAFLiIeFig","reached":"paid","stalls":0,"reference":"sandbox_SNAfK1UKnNXN7acQGIoKjg","placed":{"id":"sale_db2264322b397dc005e6a3eeb5ba5ab8","label":"#1004"}},"dueAt":1798318832885}
chk_9RuIbNhwuTRJOBHYfjbOEA	5	1798318812885	\N	1798318832885	\N	{"id":"chk_9RuIbNhwuTRJOBHYfjbOEA","revision":5,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"AmzmlC_NUly9sEdGPVhbPg","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250},"phase":"completing","expiresAt":1798340412885,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","handlerId":"sandbox","key":"chk_9RuIbNhwuTRJOBHYfjbOEA.275aWHbUeSGEhiM5FsmcKQ","reached":"reserved","stalls":0,"setback":{"message":{"type":"error","code":"payment_failed","path":"$.payment.instruments[0]","content":"The payment was declined. Try another payment method.","severity":"recoverable"},"needsUpdate":false}},"dueAt":1798318832885}
chk_SbS0RkC4LprCsIWrjOf-XA	9	1798318812885	\N	\N	1806094812885	{"id":"chk_SbS0RkC4LprCsIWrjOf-XA","revision":9,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"-j_CxzasiqY7r8MDX7znmg","contents":{"lines":[{"id":"li_1","itemId":"font","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"font","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"shippingOptions":[],"fees":[],"tax":150,"total":1650},"phase":"completed","expiresAt":1798340412885,"purgeAt":1806094812885,"order":{"id":"ord_c3p3hvJCm0ZSXFUajnArmw","label":"#1005","secret":"BDdADvCreJSQiNFqMIv3dw"}}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, revenue, refunded, orders) FROM stdin;
2026-12-26	https://platform.example/profile	rest	1650	500	1
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
LhKdRrjpPu6lrUqNLigi9tDxcL3_GWJuV71_YK6ujTc	1	1798318812885	\N	\N	1798491612885	{"id":"LhKdRrjpPu6lrUqNLigi9tDxcL3_GWJuV71_YK6ujTc","revision":1,"createdAt":1798318812885,"fingerprints":{"input":"qsq42TSKHQ9V1D8KIh2jSjhtp1xV0hv2DaIfz7bwI64","bytes":"aEmjZVATRKWcgBZ_T74AfC_r1ic8T8meo63B5MbD_MM"},"heldUntil":1798318832885,"purgeAt":1798491612885}
6y12V9HyriBMrBJGlj-fbE75AE6F08aDjZKNz6uIpNs	1	1798318812885	\N	\N	1798491612885	{"id":"6y12V9HyriBMrBJGlj-fbE75AE6F08aDjZKNz6uIpNs","revision":1,"createdAt":1798318812885,"fingerprints":{"input":"5lF7cte1GsgQBNge3uEYy_fHo6jP8SGqs7gDBN7eHrI","bytes":"ukoH-ZN95ZEqXowSq7rRgruqKdB2yTCgjM2gf1c9PwY"},"heldUntil":1798318832885,"purgeAt":1798491612885}
YujunZq2Qpz_JxbuyYsHduLgsECNRpXyhh601WZ2DS4	1	1798318812885	\N	\N	1798491612885	{"id":"YujunZq2Qpz_JxbuyYsHduLgsECNRpXyhh601WZ2DS4","revision":1,"createdAt":1798318812885,"fingerprints":{"input":"oOvZWEDtDCHtZnW9wPRPZyBuoipU1Nu--4pPtugQTwk","bytes":"xj-uLSH5w4bCAS9jVMfDIAruicszqAEE0pRwHanWYbw"},"heldUntil":1798318832885,"purgeAt":1798491612885}
j37FquSc6fV8rBshl9b5NZ7Wm_tGK2XUf5ruO_nU7HY	1	1798318812885	\N	\N	1798491612885	{"id":"j37FquSc6fV8rBshl9b5NZ7Wm_tGK2XUf5ruO_nU7HY","revision":1,"createdAt":1798318812885,"fingerprints":{"input":"7dRoLxW44AUaWOnbftONpdRs1PyB_mceugEjRrspYIk","bytes":"7v752yLs_Y6vtG0evEraQAJD3amo5_PJq8qGsriR5bw"},"heldUntil":1798318832885,"purgeAt":1798491612885}
IulzbSDlwNjN36i3C9cLb0Womb_Jbnpm1jxtoZ8ENU4	1	1798318812885	\N	\N	1798491612885	{"id":"IulzbSDlwNjN36i3C9cLb0Womb_Jbnpm1jxtoZ8ENU4","revision":1,"createdAt":1798318812885,"fingerprints":{"input":"G14Lj6OmyMXJnLrWfw-nydOy9URYxKzWbUgKbDTETG4","bytes":"l-Jswb7vU2aNpK0IdBOQvJKhK04T1jxtvNKrXtv6LlU"},"heldUntil":1798318832885,"purgeAt":1798491612885}
nPDCjYeuom3YdA7nI_NClhXhqjzt1uxQhv1M3Sw0k7Y	1	1798318812885	\N	\N	1798491612885	{"id":"nPDCjYeuom3YdA7nI_NClhXhqjzt1uxQhv1M3Sw0k7Y","revision":1,"createdAt":1798318812885,"fingerprints":{"input":"I7OC3S3J4Fo5CjADBlwI2hsEpJ6rZh8-hNfq_IHJqa4","bytes":"SGsgTGVkMefeWybeVIMW5KNsUuJxUqKjazdgYaMBrTc"},"heldUntil":1798318832885,"purgeAt":1798491612885}
ks5o1o6AFjImsKvtpU0713RcIZqlr-iAr4TBER03Z-s	1	1798318812885	\N	\N	1798491612885	{"id":"ks5o1o6AFjImsKvtpU0713RcIZqlr-iAr4TBER03Z-s","revision":1,"createdAt":1798318812885,"fingerprints":{"input":"7_4KSO0Z7hkECChNzBwuta0Hz2x-QWUQ9C4J8EaVbGc","bytes":"1LgeLF6qvzrOhbHvTnWkBymrj-tLrIHVQ_7F7IIzSow"},"heldUntil":1798318832885,"purgeAt":1798491612885}
GuxIgqISVwmkKfgpG1-hjsL8J9ruK1_35g77QtOFU9M	1	1798318812885	\N	\N	1798491612885	{"id":"GuxIgqISVwmkKfgpG1-hjsL8J9ruK1_35g77QtOFU9M","revision":1,"createdAt":1798318812885,"fingerprints":{"input":"1PZF5Gw61DNVU-6DLPSRtam8VTFxCvHT0sIYhyhIYoQ","bytes":"KWcRaVjiHsBApdsrlAlBDkJcG16JhiV20bAJ2mqUOvk"},"heldUntil":1798318832885,"purgeAt":1798491612885}
WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y	2	1798318812885	\N	\N	1798491612885	{"id":"WF_F2EWLUdYdiF6h-2B9GIDX4g4TQjYJ5Lq9UPr9s2Y","revision":2,"createdAt":1798318812885,"fingerprints":{"input":"-8MpGE1BqqUX4V-jkJnwK-m9sTWK-xsTDURUx_uRIUg","bytes":"ZByLaHJ9jjDnc8SuTqD3d9CJzcNDoN8LgQ8njBQSfeY"},"purgeAt":1798491612885,"outcome":{"status":"success","body":{"id":"chk_SbS0RkC4LprCsIWrjOf-XA","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"total","amount":1500}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":1500},{"type":"tax","display_text":"Tax","amount":150},{"type":"total","display_text":"Total","amount":1650}],"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_c3p3hvJCm0ZSXFUajnArmw","label":"#1005","permalink_url":"http://127.0.0.1/order/ord_c3p3hvJCm0ZSXFUajnArmw/BDdADvCreJSQiNFqMIv3dw"}}}}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	1	1798318812885	\N	\N	\N	{"id":"gateway:signing-keys","revision":1,"createdAt":1798318812885,"value":[{"kid":"1bAhnxG1zdlymQZTEk_53Otg4tELCNjNrQEPBDK9drk","material":"mfNOMT1J8eUFV72A.SCRUbKXeUJOuirNBj9-xP7MJYKnboxEL86kRTpH3HL7me04CVAh4o0dE7z4eiBJFVpNDDNHQ5bMUH0sifM7mMBFGpNqCG8hvMmfBd_QwfXixkMU6CYG-i8xJmueXRoxsi8TCvy6BXdQeQjgmsMxm7ERl-VT5bzmMIclCFssE7pQiNb1f0JQ_VDWD-HZYgEg48DZwwiQDKLlv1EuTPT_iZ7jlAFwYLyQQwCA0cunfVxmpR19KAzEYLhr8I6qLDYjnPDLxCKUi_TWm0WvqGD5Bhnuw56nYkKHJeXq1tneA8CEppLxS.cW-oa_YEFgd9YoTHvPp3hQ","createdAt":1798318812885,"signsFrom":1798318812885}]}
sandbox:chk_1PAvMBSzom5Frwa8k-ze5g.Qj-n4DgmEOV__YUzjCF2pQ	1	1798318812885	\N	\N	\N	{"id":"sandbox:chk_1PAvMBSzom5Frwa8k-ze5g.Qj-n4DgmEOV__YUzjCF2pQ","revision":1,"createdAt":1798318812885,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_nxHEKeSNQr5dd8K26XTKPA"},"state":"open"}}
sandbox:chk_mDg4JCzkNWJN63hPkZ4jEA.gTTTZoqw-bkkwylJ1vDvqA	1	1798318812885	\N	\N	\N	{"id":"sandbox:chk_mDg4JCzkNWJN63hPkZ4jEA.gTTTZoqw-bkkwylJ1vDvqA","revision":1,"createdAt":1798318812885,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_EHxyv8uMr8eyPEAQ5QA6pw"},"state":"open"}}
sandbox:chk_i3SVyO9xPa_IEm7-MOt3IQ.h-2s_dUaW8i9LudGhnGWDQ	1	1798318812885	\N	\N	\N	{"id":"sandbox:chk_i3SVyO9xPa_IEm7-MOt3IQ.h-2s_dUaW8i9LudGhnGWDQ","revision":1,"createdAt":1798318812885,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_Kp2wshZs1iamUwxuXJmKUw"},"state":"open"}}
sandbox:chk_D95XaNFOffYAt521eb1ffA.6prC_n8C_jgNgF9dpwE8Yg	2	1798318812885	\N	\N	\N	{"id":"sandbox:chk_D95XaNFOffYAt521eb1ffA.6prC_n8C_jgNgF9dpwE8Yg","revision":2,"createdAt":1798318812885,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_IQG2cxLsp79tQ2Tve7TDFw"},"state":"captured"}}
sandbox:chk_QkM5f_fxI6t49BIQIuIvcQ.WCXZPKK-E7vWpAFLiIeFig	2	1798318812885	\N	\N	\N	{"id":"sandbox:chk_QkM5f_fxI6t49BIQIuIvcQ.WCXZPKK-E7vWpAFLiIeFig","revision":2,"createdAt":1798318812885,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_SNAfK1UKnNXN7acQGIoKjg"},"state":"captured"}}
sandbox:chk_9RuIbNhwuTRJOBHYfjbOEA.275aWHbUeSGEhiM5FsmcKQ	1	1798318812885	\N	\N	\N	{"id":"sandbox:chk_9RuIbNhwuTRJOBHYfjbOEA.275aWHbUeSGEhiM5FsmcKQ","revision":1,"createdAt":1798318812885,"value":{"amount":4250,"currency":"USD","authorization":{"outcome":"declined","reason":"The payment was declined. Try another payment method."},"state":"open"}}
sandbox:chk_SbS0RkC4LprCsIWrjOf-XA.n8_Andh_lSXMZ-mTbYAYNw	2	1798318812885	\N	\N	\N	{"id":"sandbox:chk_SbS0RkC4LprCsIWrjOf-XA.n8_Andh_lSXMZ-mTbYAYNw","revision":2,"createdAt":1798318812885,"value":{"amount":1650,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_TqcyAS0nv4HhHiQbal3m5A"},"state":"captured"}}
audit:aud_h6ckkINqw5x5_yUdSjTtJg	1	1798318812885	audit	\N	1861390812885	{"id":"audit:aud_h6ckkINqw5x5_yUdSjTtJg","revision":1,"createdAt":1798318812885,"group":"audit","purgeAt":1861390812885,"value":{"action":"order.refund","target":"ord_c3p3hvJCm0ZSXFUajnArmw","details":{"amount":500},"via":"api","address":"127.0.0.1","request_id":"034d21bc-a682-494d-a45a-2c7fbca63476","outcome":"unknown"}}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms) FROM stdin;
2026-12-26	https://platform.example/profile	rest	1650	500	ord_c3p3hvJCm0ZSXFUajnArmw	1798318812885	[46457986786879,140213968888197,232808389343722,214185841263239,220940319302377,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094]
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
26582139015943	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
46457986786879	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
49944472902968	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
88890134272094	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
100259595167904	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
117012728208438	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
120658770579673	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
140213968888197	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
163862553814586	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
175401372584012	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
214185841263239	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
220940319302377	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
226565634438534	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
232808389343722	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
255196137584871	1798318812885	ord_c3p3hvJCm0ZSXFUajnArmw
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
ord_c3p3hvJCm0ZSXFUajnArmw	2	1798318812885	1005	1798318832885	\N	{"id":"ord_c3p3hvJCm0ZSXFUajnArmw","revision":2,"createdAt":1798318812885,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"BDdADvCreJSQiNFqMIv3dw","group":"1005","checkoutId":"chk_SbS0RkC4LprCsIWrjOf-XA","shopOrderId":"sale_ec2370cc87c39db50f3b2f183ecf456f","label":"#1005","transport":"rest","quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"shippingOptions":[],"fees":[],"tax":150,"total":1650},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"payment":{"handlerId":"sandbox","key":"chk_SbS0RkC4LprCsIWrjOf-XA.n8_Andh_lSXMZ-mTbYAYNw","reference":"sandbox_TqcyAS0nv4HhHiQbal3m5A"},"events":[],"adjustments":[{"id":"adj_EkUkhgaOqqdG8_m4iapVUA","status":"pending","totals":[{"type":"total","amount":-500}],"type":"refund","occurred_at":"2026-12-26T21:00:12.885Z"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"webhooksSent":1,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"},"dueAt":1798318832885}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
evt_ord_c3p3hvJCm0ZSXFUajnArmw_1	3	1798318812885	H6-r_Yibbbb-t8lOoWp_KM0ruoNFbeclie2XvZShnSo	1798318814913	\N	{"id":"evt_ord_c3p3hvJCm0ZSXFUajnArmw_1","orderId":"ord_c3p3hvJCm0ZSXFUajnArmw","sequence":1,"parcel":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_c3p3hvJCm0ZSXFUajnArmw\\",\\"label\\":\\"#1005\\",\\"checkout_id\\":\\"chk_SbS0RkC4LprCsIWrjOf-XA\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_c3p3hvJCm0ZSXFUajnArmw/BDdADvCreJSQiNFqMIv3dw\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"total\\",\\"amount\\":1500}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":1500},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":150},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":1650}]}"},"receiver":"H6-r_Yibbbb-t8lOoWp_KM0ruoNFbeclie2XvZShnSo","revision":3,"createdAt":1798318812885,"state":"pending","group":"H6-r_Yibbbb-t8lOoWp_KM0ruoNFbeclie2XvZShnSo","dueAt":1798318814913,"attempts":1,"giveUpAt":1798578012885,"lastError":"The receiver answered HTTP 500."}
mail_ord_c3p3hvJCm0ZSXFUajnArmw	3	1798318812885	delivered	\N	1800910812885	{"id":"mail_ord_c3p3hvJCm0ZSXFUajnArmw","orderId":"ord_c3p3hvJCm0ZSXFUajnArmw","parcel":{"type":"email","to":"buyer@example.com","subject":"Your order #1005 from Stored Shop","text":"Thank you for your order #1005 from Stored Shop.\\n\\n1 × Display typeface: $15.00\\n\\nSubtotal: $15.00\\nTax: $1.50\\nTotal: $16.50\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_c3p3hvJCm0ZSXFUajnArmw/BDdADvCreJSQiNFqMIv3dw\\n"},"receiver":"email","revision":3,"createdAt":1798318812885,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798578012885,"purgeAt":1800910812885}
\.


--
-- Data for Name: schema_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_versions (owner, version) FROM stdin;
store	2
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
sale_b9da1cf41f993afb9149166c32da3453	1001	chk_mDg4JCzkNWJN63hPkZ4jEA.gTTTZoqw-bkkwylJ1vDvqA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798318813958	\N	\N
sale_175c28459911f83f8ff17cf24b4d6b1e	1002	chk_i3SVyO9xPa_IEm7-MOt3IQ.h-2s_dUaW8i9LudGhnGWDQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798318813998	\N	\N
sale_fd07f611a1685f9b467b8b4392a0b880	1003	chk_D95XaNFOffYAt521eb1ffA.6prC_n8C_jgNgF9dpwE8Yg	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798318814067	\N	\N
sale_db2264322b397dc005e6a3eeb5ba5ab8	1004	chk_QkM5f_fxI6t49BIQIuIvcQ.WCXZPKK-E7vWpAFLiIeFig	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":350,"total":4250,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	{"handlerId":"sandbox","reference":"sandbox_SNAfK1UKnNXN7acQGIoKjg","amount":4250}	1798318814116	1798318814124	\N
sale_ec2370cc87c39db50f3b2f183ecf456f	1005	chk_SbS0RkC4LprCsIWrjOf-XA.n8_Andh_lSXMZ-mTbYAYNw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"fees":[],"tax":150,"total":1650,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	{"handlerId":"sandbox","reference":"sandbox_TqcyAS0nv4HhHiQbal3m5A","amount":1650}	1798318814281	1798318814284	\N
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
chk_DspZprM6sSUN3RPcaT5--w.91YPOpxW77eOJ48f3s2JFg	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318813872
chk_1PAvMBSzom5Frwa8k-ze5g.Qj-n4DgmEOV__YUzjCF2pQ	held	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318813909
chk_mDg4JCzkNWJN63hPkZ4jEA.gTTTZoqw-bkkwylJ1vDvqA	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318813946
chk_i3SVyO9xPa_IEm7-MOt3IQ.h-2s_dUaW8i9LudGhnGWDQ	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318813994
chk_D95XaNFOffYAt521eb1ffA.6prC_n8C_jgNgF9dpwE8Yg	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318814059
chk_QkM5f_fxI6t49BIQIuIvcQ.WCXZPKK-E7vWpAFLiIeFig	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318814101
chk_9RuIbNhwuTRJOBHYfjbOEA.275aWHbUeSGEhiM5FsmcKQ	released	[{"itemId":"lamp","quantity":1}]	[]	\N	1798318814175
chk_SbS0RkC4LprCsIWrjOf-XA.n8_Andh_lSXMZ-mTbYAYNw	ordered	[{"itemId":"font","quantity":1}]	[]	\N	1798318814236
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
    ADD CONSTRAINT daily_sales_key PRIMARY KEY (day, platform, transport);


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

\unrestrict aTbRPJe7hoG11xpwFaeaemPS4yKRHCeHwfC1sgGZNyoVs4PviehGR3gOWIznJVf

