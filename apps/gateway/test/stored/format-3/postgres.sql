--
-- PostgreSQL database dump
--

\restrict zRJp0qTgpWOOfJnZRIKOFFZ9KnaDXZ6E4PIs0neLRw4L79zDgnikIEMcUiycQcF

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
cart_ZtPXC-bwaBiA4yBW1UUGuA	1	1798319662423	\N	\N	1800911662423	{"id":"cart_ZtPXC-bwaBiA4yBW1UUGuA","revision":1,"createdAt":1798319662423,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"aZiLtQ1maTjzq1hxM5anyA","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"linesIssued":1,"extensions":{}},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"groups":[],"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":2,"title":"Desk lamp","unitPrice":3500,"subtotal":7000,"requiresShipping":true,"taxShares":[]}],"groups":[{"options":[],"id":"shipping","method":"shipping","lineIds":["li_1"],"taxShares":[]}],"fees":[],"taxes":[],"total":7000},"expiresAt":1800911662423,"purgeAt":1800911662423}
\.


--
-- Data for Name: checkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkouts (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
chk_kEO56XT3W095xqDX0c_0zQ	9	1798319662423	\N	\N	1806095662423	{"id":"chk_kEO56XT3W095xqDX0c_0zQ","revision":9,"createdAt":1798319662423,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"SsDdnmJpKGaaNLXolJNNMg","contents":{"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"linesIssued":2,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"discountCodes":["ONCE"],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[720]},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[135]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]},{"options":[],"id":"digital","method":"none","lineIds":["li_2"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":855,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9805,"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"phase":"completed","expiresAt":1798341262423,"purgeAt":1806095662423,"order":{"id":"ord_PHQrtNZp3HG-BTVJktP1OA","label":"#1001","secret":"arAZkIixwIkdH_yE7m1q5Q"}}
chk_dTk7soNAWUEWM8lmNDFmoA	1	1798319662423	\N	\N	1798946062423	{"id":"chk_dTk7soNAWUEWM8lmNDFmoA","revision":1,"createdAt":1798319662423,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"HNi8BAu80GNLRMyJmT1vgA","contents":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[800]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":800,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9200},"phase":"open","expiresAt":1798341262423,"purgeAt":1798946062423}
chk_1J8yW3VBHYRB3u0vk7VTfw	7	1798319662423	\N	1798319663423	\N	{"id":"chk_1J8yW3VBHYRB3u0vk7VTfw","revision":7,"createdAt":1798319662423,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"wGG6YlmLqXrtxouhbVy5iQ","contents":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD"},"lines":[{"id":"li_1","itemId":"print","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[800]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":800,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9200},"phase":"completing","expiresAt":1798341262423,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","key":"chk_1J8yW3VBHYRB3u0vk7VTfw.24oDb5bjxTFX8EOaLIj7gQ","payments":[{"key":"chk_1J8yW3VBHYRB3u0vk7VTfw.24oDb5bjxTFX8EOaLIj7gQ","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":9200,"currency":"USD","reference":"sandbox_kZBopEjmtBw_Ad25mn-VkA"}],"reached":"placed","stalls":0,"placed":{"id":"sale_34954eee8701d2aff3301902ca723f56","label":"#1002"}},"dueAt":1798319663423}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, currency, orders, revenue, refunded) FROM stdin;
2026-12-26	https://platform.example/profile	rest	USD	1	9805	500
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
GJgbBlq7Galm3i6ztDSZMxhCfpPnaAp8S0hwA-WxiJY	2	1798319662423	\N	\N	1798492462423	{"id":"GJgbBlq7Galm3i6ztDSZMxhCfpPnaAp8S0hwA-WxiJY","revision":2,"createdAt":1798319662423,"fingerprints":{"input":"v3pfLFRuJWhYN6dHGG_LpJhBVb2nC2e6WDDag8oLsR8","bytes":"3Zy3WWQRgOXSdl3uFPMftAW6ko66rEydXdQxg9UgmQU"},"purgeAt":1798492462423,"outcome":{"status":"success","body":{"id":"chk_kEO56XT3W095xqDX0c_0zQ","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"print","title":"Signed print","price":8000},"quantity":1,"totals":[{"type":"subtotal","amount":8000},{"type":"items_discount","amount":-800},{"type":"total","amount":7200}]},{"id":"li_2","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"items_discount","amount":-150},{"type":"total","amount":1350}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":9500},{"type":"items_discount","display_text":"Once","amount":-950},{"type":"fulfillment","display_text":"Shipping","amount":400},{"type":"tax","display_text":"Tax","amount":855},{"type":"total","display_text":"Total","amount":9805}],"fulfillment":{"methods":[{"id":"method_1","type":"shipping","line_item_ids":["li_1"],"destinations":[{"type":"shipping_address","id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"selected_destination_id":"dest_1","groups":[{"id":"group_1","line_item_ids":["li_1"],"options":[{"id":"ground","title":"Ground","totals":[{"type":"total","amount":400}]}],"selected_option_id":"ground"}]}]},"discounts":{"codes":["ONCE"],"applied":[{"code":"ONCE","title":"Once","amount":950,"method":"across","priority":1,"allocations":[{"path":"$.line_items[0]","amount":800},{"path":"$.line_items[1]","amount":150}]}]},"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_PHQrtNZp3HG-BTVJktP1OA","label":"#1001","permalink_url":"http://127.0.0.1/order/ord_PHQrtNZp3HG-BTVJktP1OA/arAZkIixwIkdH_yE7m1q5Q"}}}}
X151jEEv3KsSy5fbjXIAWI2z6Nv2ArQZ7wewOLkxfYI	2	1798319662423	\N	\N	1798492462423	{"id":"X151jEEv3KsSy5fbjXIAWI2z6Nv2ArQZ7wewOLkxfYI","revision":2,"createdAt":1798319662423,"fingerprints":{"input":"GlQhcOCWoap8e3PDAkQR60HytcTX_15sKtazIuKNNsY","bytes":"EeU_-BbnGNBbnGImTHeMj1vEg8Ly7QKxqCfoq_XZG4c"},"purgeAt":1798492462423}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	2	1798319662423	\N	\N	\N	{"id":"gateway:signing-keys","revision":2,"createdAt":1798319662423,"value":[{"retiresAt":1798924772423,"kid":"7_rBgPih84X06vJEPhZW501ZKcIC9SqTqtd9dUtvar4","material":"gueEanjCSmE_Ku0F.9M7Sg5pWngNWXRGrT9uW0AgERDdjZThhL57ugEmFhYWEI48KpeHyjLB7P-Nb-w9EOsNxgcbdvY2mMXCVNtvKhYpAIzd0br0LZ9BI1eFq-qM7rw5JNKaWi3kxvQPZlyBnkbBrPRXppjAL7xj19mrfL2-6Uy7E36mP3I56vRrt8aMFgFQqcVqp3mepM6FbotGTtqOPHZ63kLRjh-0ZimSqprjzA-mxjofUNv6LYw6fuN4WeZoIvpFH8XWLh4eFX-emN4A7L8R8F-IilYufyq93Bkl0CMYOJDNxDxMRzUwRNx7MUBCW.w-z6s2D5vGwNoKH-M34cgQ","createdAt":1798319662423,"signsFrom":1798319662423},{"kid":"7PIcpxPs7_uF3u86NImvSeAQ3O7s3X9wh1XNj0B6A1w","material":"qkgY7E2s2KcEV0EK.28zWOCYtmgQt9gsBJzcLXlQAjHYMBipKdSzarwLWZTJLz3XTZQIqdMd86FT4_Uo6QeBhAoKMUXYSMWxBYpabR3XiSx0s1trx4a51TGwtMt9PlYw2pFlx0bZ-EcHSEMpFqjSjwp9DlTCB0ddnNQfrhyVvZ_VNhTfo_lHrVJbsXPtro9Fzep0e3xKnY5fR_tcUALlSJFdVTCn4B_Evwqd0UcAxBx32Dunpm9tnMxk5AR4F2SDQZ9En5qUfpFxPEx7D-6960OiWe18hqgLBbhMxShh7DUj_KW8Ldvlfmc5ijGqAYJOZ.Kvhe2o4u_2G10D01oEk54A","createdAt":1798319662423,"signsFrom":1798319972423}]}
sandbox:chk_kEO56XT3W095xqDX0c_0zQ.X6U9mIoPWeFofu4ulUNWbw	3	1798319662423	\N	\N	\N	{"id":"sandbox:chk_kEO56XT3W095xqDX0c_0zQ.X6U9mIoPWeFofu4ulUNWbw","revision":3,"createdAt":1798319662423,"value":{"amount":9805,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_giSkHOIq0Hw_Y48geDSkJw"},"state":"captured","refunds":{"adj_hrLbRYSu3OnP69fK1-KnDw":500}}}
audit:aud_6h4eQl3z4yWjCluUaH6RcA	2	1798319662423	audit	\N	1861391662423	{"id":"audit:aud_6h4eQl3z4yWjCluUaH6RcA","revision":2,"createdAt":1798319662423,"group":"audit","purgeAt":1861391662423,"value":{"action":"order.ship","target":"ord_PHQrtNZp3HG-BTVJktP1OA","via":"api","address":"127.0.0.1","request_id":"80d03a91-c285-4c93-af32-99c7f36bd8d7","outcome":"done"}}
audit:aud_hqrtwJ_5klXa4xZMrIVI5A	2	1798319662423	audit	\N	1861391662423	{"id":"audit:aud_hqrtwJ_5klXa4xZMrIVI5A","revision":2,"createdAt":1798319662423,"group":"audit","purgeAt":1861391662423,"value":{"action":"order.refund","target":"ord_PHQrtNZp3HG-BTVJktP1OA","details":{"amount":500},"via":"api","address":"127.0.0.1","request_id":"59f6bf85-bae2-4fd3-b7df-23351cda9592","outcome":"done"}}
sandbox:chk_1J8yW3VBHYRB3u0vk7VTfw.24oDb5bjxTFX8EOaLIj7gQ	1	1798319662423	\N	\N	\N	{"id":"sandbox:chk_1J8yW3VBHYRB3u0vk7VTfw.24oDb5bjxTFX8EOaLIj7gQ","revision":1,"createdAt":1798319662423,"value":{"amount":9200,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_kZBopEjmtBw_Ad25mn-VkA"},"state":"open"}}
audit:aud_-OtCmcncztwzh2VNO1Mauw	2	1798319662423	audit	\N	1861391662423	{"id":"audit:aud_-OtCmcncztwzh2VNO1Mauw","revision":2,"createdAt":1798319662423,"group":"audit","purgeAt":1861391662423,"value":{"action":"key.rotate","details":{"grace_seconds":604800},"via":"api","address":"127.0.0.1","request_id":"844a40f9-cccb-479b-ace5-6e6ba9f1496d","outcome":"done"}}
insight:day:2026-12-26	1	1798243200000	insight:days	\N	1832889600000	{"id":"insight:day:2026-12-26","revision":1,"createdAt":1798243200000,"group":"insight:days","purgeAt":1832889600000,"value":{"platforms":[{"platform":"https://platform.example/profile","proof":"registered","transports":{"rest":{"searches":1,"carts":1,"checkouts":3}}}],"reasons":[]}}
insight:platforms	1	1798319662423	\N	\N	\N	{"id":"insight:platforms","revision":1,"createdAt":1798319662423,"value":[{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","calls":13,"firstAt":1798319662423,"lastAt":1798319662423,"capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"],"transports":["rest"]}]}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2026-12-26	https://platform.example/profile	rest	9805	500	ord_PHQrtNZp3HG-BTVJktP1OA	1798319662423	[79015418321749,279719944104686,253791762519336,161772275744608,266785411803844,107393582181429,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
26582139015943	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
49944472902968	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
79015418321749	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
88890134272094	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
100259595167904	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
107393582181429	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
117012728208438	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
120658770579673	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
161772275744608	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
163862553814586	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
175401372584012	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
226565634438534	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
253791762519336	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
255196137584871	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
266785411803844	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
279719944104686	1798319662423	ord_PHQrtNZp3HG-BTVJktP1OA
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
ord_PHQrtNZp3HG-BTVJktP1OA	4	1798319662423	1001	\N	\N	{"id":"ord_PHQrtNZp3HG-BTVJktP1OA","revision":4,"createdAt":1798319662423,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"arAZkIixwIkdH_yE7m1q5Q","group":"1001","checkoutId":"chk_kEO56XT3W095xqDX0c_0zQ","shopOrderId":"sale_1a82e916840a1e18bd84f278782a2a51","label":"#1001","transport":"rest","context":{"currency":"USD"},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[720]},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[135]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]},{"options":[],"id":"digital","method":"none","lineIds":["li_2"],"taxShares":[0]}],"fees":[],"taxes":[{"amount":855,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9805,"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"payments":[{"key":"chk_kEO56XT3W095xqDX0c_0zQ.X6U9mIoPWeFofu4ulUNWbw","handlerId":"sandbox","instrument":{"id":"card","type":"card"},"amount":9805,"currency":"USD","reference":"sandbox_giSkHOIq0Hw_Y48geDSkJw","captured":true}],"events":[{"id":"ship_knAUznVr-hYhub6UE4-TwA","type":"shipped","occurred_at":"2026-12-26T21:14:22.423Z","line_items":[{"id":"li_1","quantity":1}],"carrier":"UPS","tracking_number":"1Z999","tracking_url":"https://carrier.example/1Z999"}],"adjustments":[{"id":"adj_hrLbRYSu3OnP69fK1-KnDw","type":"refund","occurred_at":"2026-12-26T21:14:22.423Z","status":"completed","totals":[{"type":"total","amount":-500}],"paymentKey":"chk_kEO56XT3W095xqDX0c_0zQ.X6U9mIoPWeFofu4ulUNWbw"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"webhooksSent":3,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"}}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
evt_ord_PHQrtNZp3HG-BTVJktP1OA_1	3	1798319662423	_N755I7DP0aXvz5k9iYNDl8tMezKeuDehgqPQ2OsgPY	1798319664647	\N	{"id":"evt_ord_PHQrtNZp3HG-BTVJktP1OA_1","orderId":"ord_PHQrtNZp3HG-BTVJktP1OA","sequence":1,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_PHQrtNZp3HG-BTVJktP1OA\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_kEO56XT3W095xqDX0c_0zQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_PHQrtNZp3HG-BTVJktP1OA/arAZkIixwIkdH_yE7m1q5Q\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"processing\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"_N755I7DP0aXvz5k9iYNDl8tMezKeuDehgqPQ2OsgPY","revision":3,"createdAt":1798319662423,"state":"pending","group":"_N755I7DP0aXvz5k9iYNDl8tMezKeuDehgqPQ2OsgPY","dueAt":1798319664647,"attempts":1,"giveUpAt":1798578862423,"lastError":"The receiver answered HTTP 500."}
mail_ord_PHQrtNZp3HG-BTVJktP1OA	3	1798319662423	delivered	\N	1800911662423	{"id":"mail_ord_PHQrtNZp3HG-BTVJktP1OA","orderId":"ord_PHQrtNZp3HG-BTVJktP1OA","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1001 from Stored Shop","text":"Thank you for your order #1001 from Stored Shop.\\n\\n1 × Signed print: $80.00\\n1 × Display typeface: $15.00\\n\\nSubtotal: $95.00\\nOnce: -$9.50\\nShipping: $4.00\\nTax: $8.55\\nTotal: $98.05\\n\\nShipping to:\\n12 Harbor Road\\nMonterey CA 93940\\nUS\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_PHQrtNZp3HG-BTVJktP1OA/arAZkIixwIkdH_yE7m1q5Q\\n"},"receiver":"email","revision":3,"createdAt":1798319662423,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798578862423,"purgeAt":1800911662423}
evt_ord_PHQrtNZp3HG-BTVJktP1OA_2	2	1798319662423	_N755I7DP0aXvz5k9iYNDl8tMezKeuDehgqPQ2OsgPY	1798319666647	\N	{"id":"evt_ord_PHQrtNZp3HG-BTVJktP1OA_2","orderId":"ord_PHQrtNZp3HG-BTVJktP1OA","sequence":2,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_PHQrtNZp3HG-BTVJktP1OA\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_kEO56XT3W095xqDX0c_0zQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_PHQrtNZp3HG-BTVJktP1OA/arAZkIixwIkdH_yE7m1q5Q\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_knAUznVr-hYhub6UE4-TwA\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2026-12-26T21:14:22.423Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"_N755I7DP0aXvz5k9iYNDl8tMezKeuDehgqPQ2OsgPY","revision":2,"createdAt":1798319662423,"state":"pending","group":"_N755I7DP0aXvz5k9iYNDl8tMezKeuDehgqPQ2OsgPY","dueAt":1798319666647,"attempts":0,"giveUpAt":1798578862423}
evt_ord_PHQrtNZp3HG-BTVJktP1OA_3	2	1798319662423	_N755I7DP0aXvz5k9iYNDl8tMezKeuDehgqPQ2OsgPY	1798319668647	\N	{"id":"evt_ord_PHQrtNZp3HG-BTVJktP1OA_3","orderId":"ord_PHQrtNZp3HG-BTVJktP1OA","sequence":3,"payload":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_PHQrtNZp3HG-BTVJktP1OA\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_kEO56XT3W095xqDX0c_0zQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_PHQrtNZp3HG-BTVJktP1OA/arAZkIixwIkdH_yE7m1q5Q\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_knAUznVr-hYhub6UE4-TwA\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2026-12-26T21:14:22.423Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[{\\"id\\":\\"adj_hrLbRYSu3OnP69fK1-KnDw\\",\\"type\\":\\"refund\\",\\"occurred_at\\":\\"2026-12-26T21:14:22.423Z\\",\\"status\\":\\"completed\\",\\"totals\\":[{\\"type\\":\\"total\\",\\"amount\\":-500}]}],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"_N755I7DP0aXvz5k9iYNDl8tMezKeuDehgqPQ2OsgPY","revision":2,"createdAt":1798319662423,"state":"pending","group":"_N755I7DP0aXvz5k9iYNDl8tMezKeuDehgqPQ2OsgPY","dueAt":1798319668647,"attempts":0,"giveUpAt":1798578862423}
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
sale_1a82e916840a1e18bd84f278782a2a51	1001	chk_kEO56XT3W095xqDX0c_0zQ.X6U9mIoPWeFofu4ulUNWbw	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[720]},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false,"taxShares":[135]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]},{"options":[],"id":"digital","method":"none","lineIds":["li_2"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"fees":[],"taxes":[{"amount":855,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9805,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]}}	[{"handlerId":"sandbox","reference":"sandbox_giSkHOIq0Hw_Y48geDSkJw","amount":9805,"currency":"USD"}]	1798319662874	1798319662884	\N
sale_34954eee8701d2aff3301902ca723f56	1002	chk_1J8yW3VBHYRB3u0vk7VTfw.24oDb5bjxTFX8EOaLIj7gQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true,"taxShares":[800]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"lineIds":["li_1"],"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"taxes":[{"amount":800,"included":false,"partsPerMillion":100000,"country":"US","region":"CA"}],"total":9200,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798319663057	\N	\N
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
chk_kEO56XT3W095xqDX0c_0zQ.X6U9mIoPWeFofu4ulUNWbw	ordered	[{"itemId":"font","quantity":1},{"itemId":"print","quantity":1}]	[{"id":"code ONCE","title":"Once","limit":1}]	\N	1798319662862
chk_1J8yW3VBHYRB3u0vk7VTfw.24oDb5bjxTFX8EOaLIj7gQ	ordered	[{"itemId":"print","quantity":1}]	[]	\N	1798319663049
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

\unrestrict zRJp0qTgpWOOfJnZRIKOFFZ9KnaDXZ6E4PIs0neLRw4L79zDgnikIEMcUiycQcF

