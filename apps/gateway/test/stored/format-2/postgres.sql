--
-- PostgreSQL database dump
--

\restrict ocfy6zho6i04gPGIVK0L6tpOiZ7rQAIddgqzKGjRvwjH8QkIvIQ3AhXoWUBx8GW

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
cart_8SmYB8RZaRj34jfgRDfjOA	1	1798213741829	\N	\N	1800805741829	{"id":"cart_8SmYB8RZaRj34jfgRDfjOA","revision":1,"createdAt":1798213741829,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"43BVrfTErYMsXdvgsgj3gQ","contents":{"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"linesIssued":1,"extensions":{}},"basket":{"lines":[{"id":"li_1","itemId":"lamp","quantity":2}],"fees":[]},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"lamp","quantity":2,"title":"Desk lamp","unitPrice":3500,"subtotal":7000,"requiresShipping":true}],"shippingOptions":[],"fees":[],"total":7000},"expiresAt":1800805741829,"purgeAt":1800805741829}
\.


--
-- Data for Name: checkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkouts (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
chk_ZWGkT2VPnh_Uup7bLPvOIQ	9	1798213741829	\N	\N	1805989741829	{"id":"chk_ZWGkT2VPnh_Uup7bLPvOIQ","revision":9,"createdAt":1798213741829,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"rkBCUkt7wuvAEMLRNbBNIw","contents":{"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"linesIssued":2,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"print","quantity":1},{"id":"li_2","itemId":"font","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"discountCodes":["ONCE"],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]},"fees":[],"tax":855,"total":9805},"phase":"completed","expiresAt":1798235341829,"purgeAt":1805989741829,"order":{"id":"ord_-ZYCD4gg0I-9Gk1tYEogPQ","label":"#1001","secret":"udZ2aiSwOIpaewNMiwcPeA"}}
chk_sed2PuzCI4uMmd0C-FGBZw	1	1798213741829	\N	\N	1798840141829	{"id":"chk_sed2PuzCI4uMmd0C-FGBZw","revision":1,"createdAt":1798213741829,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"bXH9R9llmttFEdngswYcog","contents":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}},"basket":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":800,"total":9200},"phase":"open","expiresAt":1798235341829,"purgeAt":1798840141829}
chk_6L2h7dDCsp2K0LSZnqT2fw	7	1798213741829	\N	1798213742829	\N	{"id":"chk_6L2h7dDCsp2K0LSZnqT2fw","revision":7,"createdAt":1798213741829,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"1wpIRzgu8dJXo1jccZbORw","contents":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"linesIssued":1,"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}},"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"basket":{"lines":[{"id":"li_1","itemId":"print","quantity":1}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"fees":[],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}},"quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":800,"total":9200},"phase":"completing","expiresAt":1798235341829,"completion":{"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"transport":"rest","handlerId":"sandbox","key":"chk_6L2h7dDCsp2K0LSZnqT2fw.BdUW_C8uB_ui4BKwXV18TQ","reached":"placed","stalls":0,"reference":"sandbox_bg4_RtS3KXO8y8yTmwadlQ","placed":{"id":"sale_5043f7e9ff35516aa02c6e9376e34add","label":"#1002"}},"dueAt":1798213742829}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, revenue, refunded, orders) FROM stdin;
2026-12-25	https://platform.example/profile	rest	9805	500	1
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
NAlzlp9_V-1ISLsk7vgR6SMfau8bzTw5w_dALezvAzo	2	1798213741829	\N	\N	1798386541829	{"id":"NAlzlp9_V-1ISLsk7vgR6SMfau8bzTw5w_dALezvAzo","revision":2,"createdAt":1798213741829,"fingerprints":{"input":"bi55XII_1lsoTRu-cWbLFlzLuu_BKyJKpinglK5FQD0","bytes":"4xdcydK0VH12hygi1D39x4oom64PqU7BMqn10R_Us6A"},"purgeAt":1798386541829,"outcome":{"status":"success","body":{"id":"chk_ZWGkT2VPnh_Uup7bLPvOIQ","status":"completed","currency":"USD","line_items":[{"id":"li_1","item":{"id":"print","title":"Signed print","price":8000},"quantity":1,"totals":[{"type":"subtotal","amount":8000},{"type":"items_discount","amount":-800},{"type":"total","amount":7200}]},{"id":"li_2","item":{"id":"font","title":"Display typeface","price":1500},"quantity":1,"totals":[{"type":"subtotal","amount":1500},{"type":"items_discount","amount":-150},{"type":"total","amount":1350}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":9500},{"type":"items_discount","display_text":"Once","amount":-950},{"type":"fulfillment","display_text":"Shipping","amount":400},{"type":"tax","display_text":"Tax","amount":855},{"type":"total","display_text":"Total","amount":9805}],"fulfillment":{"methods":[{"id":"method_1","type":"shipping","line_item_ids":["li_1"],"destinations":[{"type":"shipping_address","id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"selected_destination_id":"dest_1","groups":[{"id":"group_1","line_item_ids":["li_1"],"options":[{"id":"ground","title":"Ground","totals":[{"type":"total","amount":400}]}],"selected_option_id":"ground"}]}]},"discounts":{"codes":["ONCE"],"applied":[{"code":"ONCE","title":"Once","amount":950,"method":"across","priority":1,"allocations":[{"path":"$.line_items[0]","amount":800},{"path":"$.line_items[1]","amount":150}]}]},"payment":{"instruments":[{"id":"card","handler_id":"sandbox","type":"card"}]},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_-ZYCD4gg0I-9Gk1tYEogPQ","label":"#1001","permalink_url":"http://127.0.0.1/order/ord_-ZYCD4gg0I-9Gk1tYEogPQ/udZ2aiSwOIpaewNMiwcPeA"}}}}
7ROS3jb6nNoyvgtYO8zKmqwUC63lLd4ijEedWWGdb18	2	1798213741829	\N	\N	1798386541829	{"id":"7ROS3jb6nNoyvgtYO8zKmqwUC63lLd4ijEedWWGdb18","revision":2,"createdAt":1798213741829,"fingerprints":{"input":"AA_ZKdUptL5bj3Yux5jC43hOvSPuDNMWFPx78xZhRnc","bytes":"3Q5e8QhuDR7pYu9EYUEigLjVMKnCJ8F7JPQsQcSHYnM"},"purgeAt":1798386541829}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	2	1798213741829	\N	\N	\N	{"id":"gateway:signing-keys","revision":2,"createdAt":1798213741829,"value":[{"retiresAt":1798818851829,"kid":"BQbvWjkDVsuXSVQg-w8KQYwWeYnVl6_f1E7_-wWEocE","material":"zSaWtTBPbbzbFRaj.pf_tyXxaMzMjbsGGJG9gnA9LW-r0nCyZj1TSRmpzIlFwJpsIq7qprphZgBTzVUsNVS-dYtPdTz29vFW7xnrf2GqnIC1aKFLMq3FgvkPaJn6MQTJnOL7FK9vr424mCFNZZsF5HddWJCTMx4gOa895zoleI7AYK67KQqXIIdXEvyPuxaeNCT8MkoFpMrb63wMJ-DGQYgsM3ljlqd6YjJu0qgxx50w5ya4JRljcqVUlx_CkiI0ttsX256w2T-BOFx3MSasXJcSV71EBNLqQa5daLYuuvmKVFIyDJ0g6XsDXWM5dvyu5.YWF3OFq3diOxBWLUlVNeZg","createdAt":1798213741829,"signsFrom":1798213741829},{"kid":"Eb_X_tCkQK5y2hOR-ts23PCT9Iim5UOc1dSCUgRAMXk","material":"yRJOMLzjOb9acc-6.DKYYwic2_IS654LjoHb4IZD9y8IMK6h3WLtmxoz-kGFsUu1svjDBT7VKFHzLWWc1_8cLVhNv0AoV8H4hMlz6df8xhlCR-ZJYzJp6iYVM7vSuSqd8HvsWf20CfOAVisTlLwG9IKI-_l5y4TmDKeubrDJLl9savOYbwfPLg6HaSfh4Ox3qkuFbHLFbyi9cPUKIcBq6wRIGSRMGKml3GLsE56qQd5YG7skzSLfIBuviqN2RoIBggjdh87cNwnSNR4rK7qkDEcW_B91gto10jZWspSGEpqT5uoQ-JjwHZitfckmIGiVe.adPT6VwnM7Xn0hpPY1zQbg","createdAt":1798213741829,"signsFrom":1798214051829}]}
sandbox:chk_ZWGkT2VPnh_Uup7bLPvOIQ.nz7fmXf8lQIvpUCaKDw-bQ	3	1798213741829	\N	\N	\N	{"id":"sandbox:chk_ZWGkT2VPnh_Uup7bLPvOIQ.nz7fmXf8lQIvpUCaKDw-bQ","revision":3,"createdAt":1798213741829,"value":{"amount":9805,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_RSsOthXSu-_zPd6nBHCPXg"},"state":"captured","refunds":{"adj_awuPjC-USLQsWU29Gxvi5w":500}}}
audit:aud_CK_fmPMR1VhoMr1qM-lr6w	2	1798213741829	audit	\N	1861285741829	{"id":"audit:aud_CK_fmPMR1VhoMr1qM-lr6w","revision":2,"createdAt":1798213741829,"group":"audit","purgeAt":1861285741829,"value":{"action":"order.ship","target":"ord_-ZYCD4gg0I-9Gk1tYEogPQ","via":"api","address":"127.0.0.1","request_id":"c582f638-e5d2-496e-862d-0d9cf2e63790","outcome":"done"}}
audit:aud_p-MSg3u1uRfMKVtx8RGllw	2	1798213741829	audit	\N	1861285741829	{"id":"audit:aud_p-MSg3u1uRfMKVtx8RGllw","revision":2,"createdAt":1798213741829,"group":"audit","purgeAt":1861285741829,"value":{"action":"order.refund","target":"ord_-ZYCD4gg0I-9Gk1tYEogPQ","details":{"amount":500},"via":"api","address":"127.0.0.1","request_id":"077dca46-3e2e-4f62-becc-e222cee83de2","outcome":"done"}}
sandbox:chk_6L2h7dDCsp2K0LSZnqT2fw.BdUW_C8uB_ui4BKwXV18TQ	1	1798213741829	\N	\N	\N	{"id":"sandbox:chk_6L2h7dDCsp2K0LSZnqT2fw.BdUW_C8uB_ui4BKwXV18TQ","revision":1,"createdAt":1798213741829,"value":{"amount":9200,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_bg4_RtS3KXO8y8yTmwadlQ"},"state":"open"}}
audit:aud_6u8kPQOiZ7NVPlTNaq1tqA	2	1798213741829	audit	\N	1861285741829	{"id":"audit:aud_6u8kPQOiZ7NVPlTNaq1tqA","revision":2,"createdAt":1798213741829,"group":"audit","purgeAt":1861285741829,"value":{"action":"key.rotate","details":{"grace_seconds":604800},"via":"api","address":"127.0.0.1","request_id":"12c2465d-ec41-4a90-914c-578be52213dd","outcome":"done"}}
insight:day:2026-12-25	1	1798156800000	insight:days	\N	1832803200000	{"id":"insight:day:2026-12-25","revision":1,"createdAt":1798156800000,"group":"insight:days","purgeAt":1832803200000,"value":{"platforms":[{"platform":"https://platform.example/profile","proof":"registered","transports":{"rest":{"searches":1,"carts":1,"checkouts":3}}}],"reasons":[]}}
insight:platforms	1	1798213741829	\N	\N	\N	{"id":"insight:platforms","revision":1,"createdAt":1798213741829,"value":[{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","calls":13,"firstAt":1798213741829,"lastAt":1798213741829,"capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"],"transports":["rest"]}]}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms) FROM stdin;
2026-12-25	https://platform.example/profile	rest	9805	500	ord_-ZYCD4gg0I-9Gk1tYEogPQ	1798213741829	[177547183146647,279719944104686,194502918442057,138278368417490,80031709820949,107393582181429,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094]
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
26582139015943	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
49944472902968	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
80031709820949	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
88890134272094	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
100259595167904	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
107393582181429	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
117012728208438	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
120658770579673	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
138278368417490	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
163862553814586	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
175401372584012	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
177547183146647	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
194502918442057	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
226565634438534	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
255196137584871	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
279719944104686	1798213741829	ord_-ZYCD4gg0I-9Gk1tYEogPQ
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
ord_-ZYCD4gg0I-9Gk1tYEogPQ	4	1798213741829	1001	\N	\N	{"id":"ord_-ZYCD4gg0I-9Gk1tYEogPQ","revision":4,"createdAt":1798213741829,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order"]},"secret":"udZ2aiSwOIpaewNMiwcPeA","group":"1001","checkoutId":"chk_ZWGkT2VPnh_Uup7bLPvOIQ","shopOrderId":"sale_6d4f6fef342c84d94091b8022e80d852","label":"#1001","transport":"rest","quote":{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"shippingOptions":[{"id":"ground","title":"Ground","price":400}],"shipping":{"id":"ground","title":"Ground","price":400},"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"state":{"redemptions":[{"id":"code ONCE","title":"Once","limit":1}]},"fees":[],"tax":855,"total":9805},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"payment":{"handlerId":"sandbox","key":"chk_ZWGkT2VPnh_Uup7bLPvOIQ.nz7fmXf8lQIvpUCaKDw-bQ","reference":"sandbox_RSsOthXSu-_zPd6nBHCPXg"},"events":[{"id":"ship_vUAWieNM-rwmvpvPUof4cw","type":"shipped","occurred_at":"2026-12-25T15:49:01.829Z","line_items":[{"id":"li_1","quantity":1}],"carrier":"UPS","tracking_number":"1Z999","tracking_url":"https://carrier.example/1Z999"}],"adjustments":[{"id":"adj_awuPjC-USLQsWU29Gxvi5w","status":"completed","totals":[{"type":"total","amount":-500}],"type":"refund","occurred_at":"2026-12-25T15:49:01.829Z"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]},"webhooksSent":3,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"ndiJ-FkTErISFnzo3brjSHn03CciJlXkZLvlTf0ciYs"}}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_name, due_at, purge_at, body) FROM stdin;
evt_ord_-ZYCD4gg0I-9Gk1tYEogPQ_1	3	1798213741829	7koq6_y4ZAnVoUqSGkMhEnPdAeRL6xI7gpPqnGZcMUY	1798213744074	\N	{"id":"evt_ord_-ZYCD4gg0I-9Gk1tYEogPQ_1","orderId":"ord_-ZYCD4gg0I-9Gk1tYEogPQ","sequence":1,"parcel":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_-ZYCD4gg0I-9Gk1tYEogPQ\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_ZWGkT2VPnh_Uup7bLPvOIQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_-ZYCD4gg0I-9Gk1tYEogPQ/udZ2aiSwOIpaewNMiwcPeA\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"processing\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"7koq6_y4ZAnVoUqSGkMhEnPdAeRL6xI7gpPqnGZcMUY","revision":3,"createdAt":1798213741829,"state":"pending","group":"7koq6_y4ZAnVoUqSGkMhEnPdAeRL6xI7gpPqnGZcMUY","dueAt":1798213744074,"attempts":1,"giveUpAt":1798472941829,"lastError":"The receiver answered HTTP 500."}
mail_ord_-ZYCD4gg0I-9Gk1tYEogPQ	3	1798213741829	delivered	\N	1800805741829	{"id":"mail_ord_-ZYCD4gg0I-9Gk1tYEogPQ","orderId":"ord_-ZYCD4gg0I-9Gk1tYEogPQ","parcel":{"type":"email","to":"buyer@example.com","subject":"Your order #1001 from Stored Shop","text":"Thank you for your order #1001 from Stored Shop.\\n\\n1 × Signed print: $80.00\\n1 × Display typeface: $15.00\\n\\nSubtotal: $95.00\\nOnce: -$9.50\\nShipping: $4.00\\nTax: $8.55\\nTotal: $98.05\\n\\nShipping to:\\n12 Harbor Road\\nMonterey CA 93940\\nUS\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_-ZYCD4gg0I-9Gk1tYEogPQ/udZ2aiSwOIpaewNMiwcPeA\\n"},"receiver":"email","revision":3,"createdAt":1798213741829,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1798472941829,"purgeAt":1800805741829}
evt_ord_-ZYCD4gg0I-9Gk1tYEogPQ_2	2	1798213741829	7koq6_y4ZAnVoUqSGkMhEnPdAeRL6xI7gpPqnGZcMUY	1798213773829	\N	{"id":"evt_ord_-ZYCD4gg0I-9Gk1tYEogPQ_2","orderId":"ord_-ZYCD4gg0I-9Gk1tYEogPQ","sequence":2,"parcel":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_-ZYCD4gg0I-9Gk1tYEogPQ\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_ZWGkT2VPnh_Uup7bLPvOIQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_-ZYCD4gg0I-9Gk1tYEogPQ/udZ2aiSwOIpaewNMiwcPeA\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_vUAWieNM-rwmvpvPUof4cw\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2026-12-25T15:49:01.829Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"7koq6_y4ZAnVoUqSGkMhEnPdAeRL6xI7gpPqnGZcMUY","revision":2,"createdAt":1798213741829,"state":"pending","group":"7koq6_y4ZAnVoUqSGkMhEnPdAeRL6xI7gpPqnGZcMUY","dueAt":1798213773829,"attempts":0,"giveUpAt":1798472941829}
evt_ord_-ZYCD4gg0I-9Gk1tYEogPQ_3	2	1798213741829	7koq6_y4ZAnVoUqSGkMhEnPdAeRL6xI7gpPqnGZcMUY	1798213775829	\N	{"id":"evt_ord_-ZYCD4gg0I-9Gk1tYEogPQ_3","orderId":"ord_-ZYCD4gg0I-9Gk1tYEogPQ","sequence":3,"parcel":{"type":"webhook","registeredPlatform":"https://platform.example/profile","release":"2026-08-25","body":"{\\"ucp\\":{\\"version\\":\\"2026-08-25\\",\\"status\\":\\"success\\",\\"capabilities\\":{\\"dev.ucp.shopping.order\\":[{\\"version\\":\\"2026-08-25\\"}]}},\\"id\\":\\"ord_-ZYCD4gg0I-9Gk1tYEogPQ\\",\\"label\\":\\"#1001\\",\\"checkout_id\\":\\"chk_ZWGkT2VPnh_Uup7bLPvOIQ\\",\\"permalink_url\\":\\"http://127.0.0.1/order/ord_-ZYCD4gg0I-9Gk1tYEogPQ/udZ2aiSwOIpaewNMiwcPeA\\",\\"currency\\":\\"USD\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"item\\":{\\"id\\":\\"print\\",\\"title\\":\\"Signed print\\",\\"price\\":8000},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":1},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":8000},{\\"type\\":\\"items_discount\\",\\"amount\\":-800},{\\"type\\":\\"total\\",\\"amount\\":7200}],\\"status\\":\\"fulfilled\\"},{\\"id\\":\\"li_2\\",\\"item\\":{\\"id\\":\\"font\\",\\"title\\":\\"Display typeface\\",\\"price\\":1500},\\"quantity\\":{\\"original\\":1,\\"total\\":1,\\"fulfilled\\":0},\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"amount\\":1500},{\\"type\\":\\"items_discount\\",\\"amount\\":-150},{\\"type\\":\\"total\\",\\"amount\\":1350}],\\"status\\":\\"processing\\"}],\\"fulfillment\\":{\\"expectations\\":[{\\"id\\":\\"shipping\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"method_type\\":\\"shipping\\",\\"destination\\":{\\"street_address\\":\\"12 Harbor Road\\",\\"address_locality\\":\\"Monterey\\",\\"address_region\\":\\"CA\\",\\"postal_code\\":\\"93940\\",\\"address_country\\":\\"US\\"},\\"description\\":\\"Ground\\"},{\\"id\\":\\"digital\\",\\"line_items\\":[{\\"id\\":\\"li_2\\",\\"quantity\\":1}],\\"method_type\\":\\"digital\\",\\"destination\\":{}}],\\"events\\":[{\\"id\\":\\"ship_vUAWieNM-rwmvpvPUof4cw\\",\\"type\\":\\"shipped\\",\\"occurred_at\\":\\"2026-12-25T15:49:01.829Z\\",\\"line_items\\":[{\\"id\\":\\"li_1\\",\\"quantity\\":1}],\\"carrier\\":\\"UPS\\",\\"tracking_number\\":\\"1Z999\\",\\"tracking_url\\":\\"https://carrier.example/1Z999\\"}]},\\"adjustments\\":[{\\"id\\":\\"adj_awuPjC-USLQsWU29Gxvi5w\\",\\"status\\":\\"completed\\",\\"totals\\":[{\\"type\\":\\"total\\",\\"amount\\":-500}],\\"type\\":\\"refund\\",\\"occurred_at\\":\\"2026-12-25T15:49:01.829Z\\"}],\\"totals\\":[{\\"type\\":\\"subtotal\\",\\"display_text\\":\\"Subtotal\\",\\"amount\\":9500},{\\"type\\":\\"items_discount\\",\\"display_text\\":\\"Once\\",\\"amount\\":-950},{\\"type\\":\\"fulfillment\\",\\"display_text\\":\\"Shipping\\",\\"amount\\":400},{\\"type\\":\\"tax\\",\\"display_text\\":\\"Tax\\",\\"amount\\":855},{\\"type\\":\\"total\\",\\"display_text\\":\\"Total\\",\\"amount\\":9805}]}"},"receiver":"7koq6_y4ZAnVoUqSGkMhEnPdAeRL6xI7gpPqnGZcMUY","revision":2,"createdAt":1798213741829,"state":"pending","group":"7koq6_y4ZAnVoUqSGkMhEnPdAeRL6xI7gpPqnGZcMUY","dueAt":1798213775829,"attempts":0,"giveUpAt":1798472941829}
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
sale_6d4f6fef342c84d94091b8022e80d852	1001	chk_ZWGkT2VPnh_Uup7bLPvOIQ.nz7fmXf8lQIvpUCaKDw-bQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true},{"id":"li_2","itemId":"font","quantity":1,"title":"Display typeface","unitPrice":1500,"subtotal":1500,"requiresShipping":false}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"discounts":[{"code":"ONCE","title":"Once","amount":950,"allocations":{"li_1":800,"li_2":150}}],"fees":[],"tax":855,"total":9805,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["ONCE"]}}	{"handlerId":"sandbox","reference":"sandbox_RSsOthXSu-_zPd6nBHCPXg","amount":9805}	1798213742208	1798213742218	\N
sale_5043f7e9ff35516aa02c6e9376e34add	1002	chk_6L2h7dDCsp2K0LSZnqT2fw.BdUW_C8uB_ui4BKwXV18TQ	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_1","itemId":"print","quantity":1,"title":"Signed print","unitPrice":8000,"subtotal":8000,"requiresShipping":true}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"shipping":{"id":"ground","title":"Ground","price":400},"fees":[],"tax":800,"total":9200,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"}}}	\N	1798213742366	\N	\N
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
chk_ZWGkT2VPnh_Uup7bLPvOIQ.nz7fmXf8lQIvpUCaKDw-bQ	ordered	[{"itemId":"font","quantity":1},{"itemId":"print","quantity":1}]	[{"id":"code ONCE","title":"Once","limit":1}]	\N	1798213742193
chk_6L2h7dDCsp2K0LSZnqT2fw.BdUW_C8uB_ui4BKwXV18TQ	ordered	[{"itemId":"print","quantity":1}]	[]	\N	1798213742361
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

\unrestrict ocfy6zho6i04gPGIVK0L6tpOiZ7rQAIddgqzKGjRvwjH8QkIvIQ3AhXoWUBx8GW

