--
-- PostgreSQL database dump
--

\restrict n8gwf29OQHkyx0m2N4sjBNYsXwdsFRlOr3Cuyruhk256q60jIZI27A0OierrLi9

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
chk_X-cFhtx3P9tyku91vriKgw	10	1798771610249	\N	\N	1806547610249	{"phase":"completed","expiresAt":1798793210249,"purgeAt":1806547610249,"id":"chk_X-cFhtx3P9tyku91vriKgw","revision":10,"createdAt":1798771610249,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order","dev.ucp.common.identity_linking","dev.ucp.common.payment.terms","dev.ucp.common.loyalty","dev.ucp.common.payment.split_payments"]},"secret":"qwltHKAgoE5eJgwfGz_WbQ","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"customer":{"id":"cus_kN52vDiNbOAHm9fPeOLA1Q","email":"buyer@example.com"},"linkId":"512rC5jrWtV8SQP6qQkleV4vSqLTX3i1FkGG_m1BhMw.Ba4ROyKYRvJ-Od-LmIdDzg","extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["WELCOME"],"dev.ucp.common.loyalty":{"memberships":[{"tier":{"id":"member","name":"Member"},"points":{"name":"Stars","code":"STR","rate":{"earn":100,"per":{"USD":10000}}},"claim":"example.shop.club","name":"Club","memberId":"cus_kN52vDiNbOAHm9fPeOLA1Q","displayId":"****9590","discount":{"title":"Club: Member","partsPerMillion":100000}}],"isIdentified":true}},"lines":[{"id":"li_2","itemId":"lamp","quantity":1}],"linesIssued":2,"instruments":[{"id":"13d3d37c-ee48-485f-a090-89a9b9343a82","handler_id":"gift_card","type":"gift_card","display":{"last_digits":"S2J5"}},{"id":"370c4b12-cf20-44c2-aad3-ee2482236bc6","handler_id":"sandbox","type":"card"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_2","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"customer":{"id":"cus_kN52vDiNbOAHm9fPeOLA1Q","email":"buyer@example.com"},"fees":[],"discountCodes":["WELCOME"],"memberships":[{"claim":"example.shop.club","memberId":"cus_kN52vDiNbOAHm9fPeOLA1Q","tierId":"member","discount":{"title":"Club: Member","partsPerMillion":100000}}],"state":{"redemptions":[{"id":"code WELCOME","title":"Welcome"},{"id":"customer KnlSkYWvAx5KzbCYtyiKIrg5gX9NDO-0NB5fBhzpz6A","title":"Welcome","limit":1}]}},"quote":{"currency":"USD","lines":[{"id":"li_2","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[0]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_2"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":0,"included":false,"partsPerMillion":0,"country":"US"}],"total":3450,"discounts":[{"title":"Club: Member","amount":350,"allocations":{"li_2":350},"eligibility":"example.shop.club","provisional":false},{"code":"WELCOME","title":"Welcome","amount":100,"allocations":{"li_2":100}}],"state":{"redemptions":[{"id":"code WELCOME","title":"Welcome"},{"id":"customer KnlSkYWvAx5KzbCYtyiKIrg5gX9NDO-0NB5fBhzpz6A","title":"Welcome","limit":1}]}},"shownTotal":{"total":3450,"currency":"USD"},"order":{"id":"ord_L2yXUUDnlod0SHc5_UPpqQ","label":"#1001","secret":"e8DanS_k-xCLDRxhziOfHQ"}}
chk_6mWToVfnEP7dzLoNP7kGXA	10	1798771610249	\N	\N	1806547610249	{"phase":"completed","expiresAt":1798793210249,"purgeAt":1806547610249,"id":"chk_6mWToVfnEP7dzLoNP7kGXA","revision":10,"createdAt":1798771610249,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order","dev.ucp.common.identity_linking","dev.ucp.common.payment.terms","dev.ucp.common.loyalty","dev.ucp.common.payment.split_payments"]},"secret":"I7sH9ybuV26hl-yBsqCosA","contents":{"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"customer":{"id":"cus_kN52vDiNbOAHm9fPeOLA1Q","email":"buyer@example.com"},"linkId":"512rC5jrWtV8SQP6qQkleV4vSqLTX3i1FkGG_m1BhMw.Ba4ROyKYRvJ-Od-LmIdDzg","extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.common.payment.terms":{"offer":{"days":30,"dueOn":"2027-01-31","dueAt":1801439999000,"howToPay":"By bank transfer","credit":{"USD":50000}},"selected":{"id":"invoice","amount":3550,"currency":"USD","dueAt":1801439999000}},"dev.ucp.common.loyalty":{"memberships":[{"tier":{"id":"member","name":"Member"},"points":{"name":"Stars","code":"STR","rate":{"earn":100,"per":{"USD":10000}}},"claim":"example.shop.club","name":"Club","memberId":"cus_kN52vDiNbOAHm9fPeOLA1Q","displayId":"****9590","discount":{"title":"Club: Member","partsPerMillion":100000}}],"isIdentified":true}},"lines":[{"id":"li_2","itemId":"lamp","quantity":1}],"linesIssued":2,"instruments":[{"id":"invoice","handler_id":"invoice","type":"invoice"}]},"basket":{"context":{"currency":"USD","language":"en"},"lines":[{"id":"li_2","itemId":"lamp","quantity":1}],"groups":[{"id":"shipping","method":"shipping","destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"customer":{"id":"cus_kN52vDiNbOAHm9fPeOLA1Q","email":"buyer@example.com"},"fees":[],"memberships":[{"claim":"example.shop.club","memberId":"cus_kN52vDiNbOAHm9fPeOLA1Q","tierId":"member","discount":{"title":"Club: Member","partsPerMillion":100000}}],"state":{"redemptions":[]}},"quote":{"currency":"USD","lines":[{"id":"li_2","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[0]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_2"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":0,"included":false,"partsPerMillion":0,"country":"US"}],"total":3550,"discounts":[{"title":"Club: Member","amount":350,"allocations":{"li_2":350},"eligibility":"example.shop.club","provisional":false}],"state":{"redemptions":[]}},"shownTotal":{"total":3550,"currency":"USD"},"order":{"id":"ord__RwJ1dSDedYg6QbxdQB5fQ","label":"#1002","secret":"NLffegc6qJb0Pj3oXeIyqg"}}
\.


--
-- Data for Name: daily_sales; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_sales (day, platform, transport, currency, revenue, refunded, orders) FROM stdin;
2027-01-01	https://platform.example/profile	rest	USD	7000	300	2
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
xkooBdt5gqKWwcqa2QDj4Le04Qrz_SCcIJkp86ysH8A	2	1798771610249	\N	\N	1798944410249	{"id":"xkooBdt5gqKWwcqa2QDj4Le04Qrz_SCcIJkp86ysH8A","revision":2,"createdAt":1798771610249,"fingerprints":{"input":"_RZ1X3L4CnbKnLoU_I2WuGTMedq499uxK6bgsCJtfQc","bytes":"tvirXv8ehe33Eks5_yqCf9u_xWkgYlWTHMPmOItWVwg"},"purgeAt":1798944410249,"outcome":{"status":"success","body":{"id":"chk_X-cFhtx3P9tyku91vriKgw","status":"completed","currency":"USD","line_items":[{"id":"li_2","item":{"id":"lamp","title":"Desk lamp","price":3500},"quantity":1,"totals":[{"type":"subtotal","amount":3500},{"type":"items_discount","amount":-450},{"type":"total","amount":3050}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":3500},{"type":"items_discount","display_text":"Club: Member, Welcome","amount":-450},{"type":"fulfillment","display_text":"Shipping","amount":400},{"type":"tax","display_text":"Tax","amount":0},{"type":"total","display_text":"Total","amount":3450}],"payment":{"instruments":[{"id":"13d3d37c-ee48-485f-a090-89a9b9343a82","handler_id":"gift_card","type":"gift_card","display":{"last_digits":"S2J5"},"amount":1000},{"id":"370c4b12-cf20-44c2-aad3-ee2482236bc6","handler_id":"sandbox","type":"card","amount":2450}]},"fulfillment":{"methods":[{"id":"method_1","type":"shipping","line_item_ids":["li_2"],"destinations":[{"type":"shipping_address","id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"selected_destination_id":"dest_1","groups":[{"id":"group_1","line_item_ids":["li_2"],"options":[{"id":"ground","title":"Ground","totals":[{"type":"total","amount":400}]}],"selected_option_id":"ground"}]}]},"discounts":{"codes":["WELCOME"],"applied":[{"title":"Club: Member","amount":350,"automatic":true,"method":"each","priority":1,"eligibility":"example.shop.club","provisional":false,"allocations":[{"path":"$.line_items[0]","amount":350}]},{"code":"WELCOME","title":"Welcome","amount":100,"method":"across","priority":2,"allocations":[{"path":"$.line_items[0]","amount":100}]}]},"loyalty":{"example.shop.club":{"id":"membership_1","name":"Club","display_id":"****9590","tiers":[{"id":"member","name":"Member"}],"rewards":[{"currency":{"name":"Stars","code":"STR"},"earning_forecast":{"amount":30}}],"provisional":false}},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord_L2yXUUDnlod0SHc5_UPpqQ","label":"#1001","permalink_url":"http://127.0.0.1/order/ord_L2yXUUDnlod0SHc5_UPpqQ/e8DanS_k-xCLDRxhziOfHQ"}}}}
mx8KJjK1g9vPentvc15Lzunc-lGxE3cXk6V8DIVV43I	2	1798771610249	\N	\N	1798944410249	{"id":"mx8KJjK1g9vPentvc15Lzunc-lGxE3cXk6V8DIVV43I","revision":2,"createdAt":1798771610249,"fingerprints":{"input":"EIUWcy4A0yxCdg5z9Jo7HJxXIRLneUefqPfTKjwTCPQ","bytes":"sLmQkZOyH9XaivKqKBSUebe6BxknhuAGFwvsaL1cOB0"},"purgeAt":1798944410249,"outcome":{"status":"success","body":{"id":"chk_6mWToVfnEP7dzLoNP7kGXA","status":"completed","currency":"USD","line_items":[{"id":"li_2","item":{"id":"lamp","title":"Desk lamp","price":3500},"quantity":1,"totals":[{"type":"subtotal","amount":3500},{"type":"items_discount","amount":-350},{"type":"total","amount":3150}]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer","consent":{"dev.ucp.consent.analytics":{"granted":false,"source":"business","description":"Measure how I use this shop"},"dev.ucp.consent.marketing":{"granted":false,"source":"business","description":"Send me news and offers"},"dev.ucp.consent.preferences":{"granted":false,"source":"business","description":"Remember my preferences"},"dev.ucp.consent.sale_or_sharing":{"granted":false,"source":"business","description":"Sell or share my personal data with others"}}},"totals":[{"type":"subtotal","display_text":"Subtotal","amount":3500},{"type":"items_discount","display_text":"Club: Member","amount":-350},{"type":"fulfillment","display_text":"Shipping","amount":400},{"type":"tax","display_text":"Tax","amount":0},{"type":"total","display_text":"Total","amount":3550}],"payment":{"instruments":[],"terms":[{"id":"pay_now","title":"Pay now","schedules":[{"id":"total","type":"immediate","description":{"plain":"Charged when you place the order."},"amount":3550}]},{"id":"invoice","title":"Pay on invoice","description":{"plain":"By bank transfer"},"schedules":[{"id":"total","type":"deferred","description":{"plain":"Nothing is charged now. You pay the shop directly, by January 31, 2027."},"due_at":"2027-01-31T23:59:59.000Z","amount":3550}]}],"selected_term_id":"invoice"},"fulfillment":{"methods":[{"id":"method_1","type":"shipping","line_item_ids":["li_2"],"destinations":[{"type":"shipping_address","id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"selected_destination_id":"dest_1","groups":[{"id":"group_1","line_item_ids":["li_2"],"options":[{"id":"ground","title":"Ground","totals":[{"type":"total","amount":400}]}],"selected_option_id":"ground"}]}]},"discounts":{"applied":[{"title":"Club: Member","amount":350,"automatic":true,"method":"each","priority":1,"eligibility":"example.shop.club","provisional":false,"allocations":[{"path":"$.line_items[0]","amount":350}]}]},"loyalty":{"example.shop.club":{"id":"membership_1","name":"Club","display_id":"****9590","tiers":[{"id":"member","name":"Member"}],"rewards":[{"currency":{"name":"Stars","code":"STR"},"earning_forecast":{"amount":31}}],"provisional":false}},"links":[{"type":"privacy_policy","url":"https://shop.example/privacy"},{"type":"terms_of_service","url":"https://shop.example/terms"}],"order":{"id":"ord__RwJ1dSDedYg6QbxdQB5fQ","label":"#1002","permalink_url":"http://127.0.0.1/order/ord__RwJ1dSDedYg6QbxdQB5fQ/NLffegc6qJb0Pj3oXeIyqg"}}}}
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notes (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
gateway:signing-keys	1	1798771610249	\N	\N	\N	{"id":"gateway:signing-keys","revision":1,"createdAt":1798771610249,"value":[{"kid":"KlSrMPR9eRg3iLH9kXe-L4L5fYvIKKS3Cw_L1i6pBfQ","material":"v3GjjLCjF2Y5rDN8.c3HCEYaJ5THZVx5tT_LFachLsowdZp5iQPDnlY6EiGn8a2wmQMcdTL3UlfQUskRkSnK-9oKuKx9kibVz1ppjPBztXzXqW3Q85Yd5oZVvnTxqMogBfHM9D8Uvkcp_j55DnsJ57FbK4S1rkpgKC2SbulIBhu5CGrocBLd8HY_XW6yjO4W0wZNIVuDMh9IfHOqdQ2cwefh2vCxrGPM28aE81hd3P013nH-lyTKByEhbzp36sPHIA3FBG_22z5yKRq02Adlx3zodee6uPf2qZ4dDYSYHlU4cGCm4p33UNph9fRu1WOjN.qW8tPkVkWTQISeMoilUXyw","createdAt":1798771610249,"signsFrom":1798771610249}]}
personal.sign-in-codes:age6ZSLzmZs29DvqMR6K6Q9HHDvAqYWPjWaSLz2cg1g	2	1798771610249	\N	\N	\N	{"value":{"usedAt":1798771610249,"mailId":"code_9IUoxZNYDyOGU_H3b9xr1g","email":"buyer@example.com","digest":"JmU9ST9v91AitLde7-qdK2k2XI4RwMOOaLxZPZ8w3NA","sentAt":1798771610249,"guesses":0},"id":"personal.sign-in-codes:age6ZSLzmZs29DvqMR6K6Q9HHDvAqYWPjWaSLz2cg1g","revision":2,"createdAt":1798771610249}
personal.customers:rw0atfHAk8nFxqc0PpOpuWs46spggkMTCfnZqq3S4P0	1	1798771610249	\N	\N	\N	{"value":{"id":"cus_kN52vDiNbOAHm9fPeOLA1Q","email":"buyer@example.com"},"id":"personal.customers:rw0atfHAk8nFxqc0PpOpuWs46spggkMTCfnZqq3S4P0","revision":1,"createdAt":1798771610249}
personal.sessions:5chAwVfgirq2V7DOMtutiEXtOpXNlMGcmsbsYdv1708	1	1798771610249	\N	\N	1798775210249	{"purgeAt":1798775210249,"value":{"customer":{"id":"cus_kN52vDiNbOAHm9fPeOLA1Q","email":"buyer@example.com"},"expiresAt":1798775210249},"id":"personal.sessions:5chAwVfgirq2V7DOMtutiEXtOpXNlMGcmsbsYdv1708","revision":1,"createdAt":1798771610249}
personal.links:mbZuQMebyhHPsks1UN1MYWU4_pwqZJENPZd84NlAN6o	2	1798771610249	personal.links:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	\N	1814323610249	{"group":"personal.links:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","purgeAt":1814323610249,"value":{"id":"512rC5jrWtV8SQP6qQkleV4vSqLTX3i1FkGG_m1BhMw.Ba4ROyKYRvJ-Od-LmIdDzg","customer":{"id":"cus_kN52vDiNbOAHm9fPeOLA1Q","email":"buyer@example.com"},"platform":"https://platform.example/profile","linkedAt":1798771610249,"grants":[{"scopes":["dev.ucp.shopping.order:read"],"credentials":"fyKnv22jAEx8MZUrDl4ScBsHyksX202c-5Spe34Rifg","expiresAt":1814323610249,"code":{"digest":"D7EoFyp6Du23FnzhRviVrb1y9BffIl8xcA4g9HnKDk4","challenge":"7w_YNF9DSfIdPf_pRjSq646_kPr-2-o9NAl16JGghdM","redirectUri":"https://agent.example/callback"},"accessTokens":[{"digest":"DcizoayLhrYT7tllikfoM6EC6uPwLZqazj0IXMhW-GM","scopes":["dev.ucp.shopping.order:read"],"expiresAt":1798775210249}],"refresh":{"family":"a1avo7MQUxDiL3EDzIeuqGYHHOUHuyxSMoJ8KkIqtn8","digest":"m5_1ce9GuTV8Btwpqcc-b3Nx2Rl5_VhJL5Dqxu2H6cs"}}]},"id":"personal.links:mbZuQMebyhHPsks1UN1MYWU4_pwqZJENPZd84NlAN6o","revision":2,"createdAt":1798771610249}
audit:aud_iZ1BujUjMIzocW-ALP23kg	2	1798771610249	audit	\N	1861843610249	{"id":"audit:aud_iZ1BujUjMIzocW-ALP23kg","revision":2,"createdAt":1798771610249,"group":"audit","purgeAt":1861843610249,"value":{"action":"gift_card.issue","by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"0cd993ea-7afc-42f0-8f78-706018385756","outcome":"done","details":{"id":"gc_aY-bcvKoUaeeDdFVTWCfma","amount":2500,"currency":"USD"}}}
gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma.0000000001	1	1798771610249	gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma	\N	\N	{"id":"gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma.0000000001","revision":1,"createdAt":1798771610249,"group":"gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma","value":{"number":1,"type":"issue","amount":2500,"balance":2500}}
gift-card-key:0MYZLNVDYAgmhE2U6J3qQdpvunppOsNw0WuB4h-CcLA	1	1798771610249	\N	\N	\N	{"value":{"fingerprint":"JS-zSsEwylLTeRWXbgUk9gy4r2THwTKIPCBTdQ3VD10","id":"gc_aY-bcvKoUaeeDdFVTWCfma"},"id":"gift-card-key:0MYZLNVDYAgmhE2U6J3qQdpvunppOsNw0WuB4h-CcLA","revision":1,"createdAt":1798771610249}
gift-card:gc_aY-bcvKoUaeeDdFVTWCfma	4	1798771610249	gift-card	\N	\N	{"id":"gift-card:gc_aY-bcvKoUaeeDdFVTWCfma","revision":4,"createdAt":1798771610249,"group":"gift-card","value":{"id":"gc_aY-bcvKoUaeeDdFVTWCfma","lastDigits":"S2J5","amount":2500,"currency":"USD","balance":1800,"held":0,"latest":{"number":4,"at":1798771610249}}}
gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma.0000000002	1	1798771610249	gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma	\N	\N	{"id":"gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma.0000000002","revision":1,"createdAt":1798771610249,"group":"gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma","value":{"number":2,"type":"hold","reference":"gc_aY-bcvKoUaeeDdFVTWCfma.2","amount":-1000,"balance":1500}}
gift-card-payment:chk_X-cFhtx3P9tyku91vriKgw.FoSLg2nvXTxo0F5u-knv2g	3	1798771610249	\N	\N	\N	{"id":"gift-card-payment:chk_X-cFhtx3P9tyku91vriKgw.FoSLg2nvXTxo0F5u-knv2g","revision":3,"createdAt":1798771610249,"value":{"state":"captured","cardId":"gc_aY-bcvKoUaeeDdFVTWCfma","reference":"gc_aY-bcvKoUaeeDdFVTWCfma.2","amount":1000,"refunds":[["adj_E47Zlwll4AxfZIB4lLSteA",300]],"order":"#1001"}}
sandbox:chk_X-cFhtx3P9tyku91vriKgw.FoSLg2nvXTxo0F5u-knv2g.2	2	1798771610249	\N	\N	\N	{"id":"sandbox:chk_X-cFhtx3P9tyku91vriKgw.FoSLg2nvXTxo0F5u-knv2g.2","revision":2,"createdAt":1798771610249,"value":{"amount":2450,"currency":"USD","authorization":{"outcome":"authorized","reference":"sandbox_x964Mx-mlhsxPxdbTXrgbQ"},"state":"captured"}}
gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma.0000000003	1	1798771610249	gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma	\N	\N	{"id":"gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma.0000000003","revision":1,"createdAt":1798771610249,"group":"gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma","value":{"number":3,"type":"capture","reference":"gc_aY-bcvKoUaeeDdFVTWCfma.2","order":"#1001","amount":0,"balance":1500}}
loyalty-postings:ord_L2yXUUDnlod0SHc5_UPpqQ.1	1	1798771610249	loyalty-postings	\N	\N	{"group":"loyalty-postings","value":{"item":"ord_L2yXUUDnlod0SHc5_UPpqQ","tryAt":1798771610249},"id":"loyalty-postings:ord_L2yXUUDnlod0SHc5_UPpqQ.1","revision":1,"createdAt":1798771610249}
personal.loyalty-changes:k5gXVrPZLj9dFM2cbUT3xkTf2PfmbRrb9uvHXijrlWI	1	1798771610249	personal.loyalty-changes:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	\N	\N	{"group":"personal.loyalty-changes:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","value":{"key":"ord_L2yXUUDnlod0SHc5_UPpqQ 1","customerId":"cus_kN52vDiNbOAHm9fPeOLA1Q","points":30},"id":"personal.loyalty-changes:k5gXVrPZLj9dFM2cbUT3xkTf2PfmbRrb9uvHXijrlWI","revision":1,"createdAt":1798771610249}
personal.loyalty-entries:3TkXpN2yOlNkOgIeVTy5KCb5a80bRajB7byCAlzV9Uc	2	1798771610249	personal.loyalty-entries:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	\N	\N	{"group":"personal.loyalty-entries:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","value":{"customerId":"cus_kN52vDiNbOAHm9fPeOLA1Q","orderId":"ord_L2yXUUDnlod0SHc5_UPpqQ","label":"#1001","placedAt":1798771610249,"earned":30,"points":27},"id":"personal.loyalty-entries:3TkXpN2yOlNkOgIeVTy5KCb5a80bRajB7byCAlzV9Uc","revision":2,"createdAt":1798771610249}
personal.purchases:3TkXpN2yOlNkOgIeVTy5KCb5a80bRajB7byCAlzV9Uc	1	1798771610249	personal.purchases:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	\N	\N	{"group":"personal.purchases:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","value":{"customerId":"cus_kN52vDiNbOAHm9fPeOLA1Q","orderId":"ord_L2yXUUDnlod0SHc5_UPpqQ","addresses":[{"id":"saved_skOpptX2ys5P","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}]},"id":"personal.purchases:3TkXpN2yOlNkOgIeVTy5KCb5a80bRajB7byCAlzV9Uc","revision":1,"createdAt":1798771610249}
audit:aud_Elc6VAc-a34IC7oWnC0mqA	2	1798771610249	audit	\N	1861843610249	{"id":"audit:aud_Elc6VAc-a34IC7oWnC0mqA","revision":2,"createdAt":1798771610249,"group":"audit","purgeAt":1861843610249,"value":{"action":"order.refund","target":"ord_L2yXUUDnlod0SHc5_UPpqQ","details":{"amount":300,"currency":"USD"},"by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"bd5f0b53-3dce-477f-bf92-c1de8575ba7f","outcome":"done"}}
gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma.0000000004	1	1798771610249	gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma	\N	\N	{"id":"gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma.0000000004","revision":1,"createdAt":1798771610249,"group":"gift-card-entry:gc_aY-bcvKoUaeeDdFVTWCfma","value":{"number":4,"type":"refund","reference":"gc_aY-bcvKoUaeeDdFVTWCfma.2","order":"#1001","amount":300,"balance":1800}}
loyalty-postings:ord_L2yXUUDnlod0SHc5_UPpqQ.3	1	1798771610249	loyalty-postings	\N	\N	{"group":"loyalty-postings","value":{"item":"ord_L2yXUUDnlod0SHc5_UPpqQ","tryAt":1798771610249},"id":"loyalty-postings:ord_L2yXUUDnlod0SHc5_UPpqQ.3","revision":1,"createdAt":1798771610249}
personal.loyalty-changes:LXsY_c__j2opXOBSgSWs40eBVv6RqCE4nIquyhj2sCw	1	1798771610249	personal.loyalty-changes:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	\N	\N	{"group":"personal.loyalty-changes:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","value":{"key":"ord_L2yXUUDnlod0SHc5_UPpqQ 3","customerId":"cus_kN52vDiNbOAHm9fPeOLA1Q","points":-3},"id":"personal.loyalty-changes:LXsY_c__j2opXOBSgSWs40eBVv6RqCE4nIquyhj2sCw","revision":1,"createdAt":1798771610249}
audit:aud_dxziK-6sUuutXfzgY0JfqQ	2	1798771610249	audit	\N	1861843610249	{"id":"audit:aud_dxziK-6sUuutXfzgY0JfqQ","revision":2,"createdAt":1798771610249,"group":"audit","purgeAt":1861843610249,"value":{"action":"approval.grant","by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"3a36de29-042c-46c0-9936-3ad9b6680aed","outcome":"done","details":{"approval":"apr_dRuIu5plnTD89oWrwk-WxQ","credit_limits":{"USD":50000}}}}
personal.invoice-approvals:rw0atfHAk8nFxqc0PpOpuWs46spggkMTCfnZqq3S4P0	1	1798771610249	personal.invoice-approvals:-3tEu3JduJ4XYPIdb3p__89e0PeeSefvb6HF3oqjOWw	\N	\N	{"group":"personal.invoice-approvals:-3tEu3JduJ4XYPIdb3p__89e0PeeSefvb6HF3oqjOWw","value":{"email":"buyer@example.com","creditLimits":{"USD":50000},"id":"apr_dRuIu5plnTD89oWrwk-WxQ","approvedAt":1798771610249},"id":"personal.invoice-approvals:rw0atfHAk8nFxqc0PpOpuWs46spggkMTCfnZqq3S4P0","revision":1,"createdAt":1798771610249}
invoices.claims:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	1	1798771610249	\N	\N	1801363610249	{"purgeAt":1801363610249,"value":[{"checkoutId":"chk_6mWToVfnEP7dzLoNP7kGXA","paymentKey":"chk_6mWToVfnEP7dzLoNP7kGXA.OajFZCRjiXt899tdWE1dvA","currency":"USD","due":3550}],"id":"invoices.claims:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","revision":1,"createdAt":1798771610249}
invoices.open:PfZk2x473Tup3glBBe2Ov1C2JZ1wuXHtQ5RYtVnJRZE	2	1798771610249	invoices.open:-3tEu3JduJ4XYPIdb3p__89e0PeeSefvb6HF3oqjOWw	\N	\N	{"group":"invoices.open:-3tEu3JduJ4XYPIdb3p__89e0PeeSefvb6HF3oqjOWw","value":{"orderId":"ord__RwJ1dSDedYg6QbxdQB5fQ","checkoutId":"chk_6mWToVfnEP7dzLoNP7kGXA","dueAt":1801439999000,"currency":"USD","due":2550,"toRepay":0},"id":"invoices.open:PfZk2x473Tup3glBBe2Ov1C2JZ1wuXHtQ5RYtVnJRZE","revision":2,"createdAt":1798771610249}
invoices.owed:PfZk2x473Tup3glBBe2Ov1C2JZ1wuXHtQ5RYtVnJRZE	2	1798771610249	invoices.owed:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	\N	\N	{"group":"invoices.owed:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","value":{"orderId":"ord__RwJ1dSDedYg6QbxdQB5fQ","checkoutId":"chk_6mWToVfnEP7dzLoNP7kGXA","dueAt":1801439999000,"currency":"USD","due":2550,"toRepay":0},"id":"invoices.owed:PfZk2x473Tup3glBBe2Ov1C2JZ1wuXHtQ5RYtVnJRZE","revision":2,"createdAt":1798771610249}
loyalty-postings:ord__RwJ1dSDedYg6QbxdQB5fQ.1	1	1798771610249	loyalty-postings	\N	\N	{"group":"loyalty-postings","value":{"item":"ord__RwJ1dSDedYg6QbxdQB5fQ","tryAt":1798771610249},"id":"loyalty-postings:ord__RwJ1dSDedYg6QbxdQB5fQ.1","revision":1,"createdAt":1798771610249}
personal.loyalty-changes:zUdPOHsFKWtHUOl8rBHtb8doDhondpMKZv5bIMqsXwg	1	1798771610249	personal.loyalty-changes:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	\N	\N	{"group":"personal.loyalty-changes:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","value":{"key":"ord__RwJ1dSDedYg6QbxdQB5fQ 1","customerId":"cus_kN52vDiNbOAHm9fPeOLA1Q","points":31},"id":"personal.loyalty-changes:zUdPOHsFKWtHUOl8rBHtb8doDhondpMKZv5bIMqsXwg","revision":1,"createdAt":1798771610249}
personal.loyalty-entries:PfZk2x473Tup3glBBe2Ov1C2JZ1wuXHtQ5RYtVnJRZE	1	1798771610249	personal.loyalty-entries:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	\N	\N	{"group":"personal.loyalty-entries:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","value":{"customerId":"cus_kN52vDiNbOAHm9fPeOLA1Q","orderId":"ord__RwJ1dSDedYg6QbxdQB5fQ","label":"#1002","placedAt":1798771610249,"earned":31,"points":31},"id":"personal.loyalty-entries:PfZk2x473Tup3glBBe2Ov1C2JZ1wuXHtQ5RYtVnJRZE","revision":1,"createdAt":1798771610249}
personal.purchases:PfZk2x473Tup3glBBe2Ov1C2JZ1wuXHtQ5RYtVnJRZE	1	1798771610249	personal.purchases:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM	\N	\N	{"group":"personal.purchases:MdxGpu94HkACwP8Ew1IEG9t0OwHMxrq08zgiMGOL9rM","value":{"customerId":"cus_kN52vDiNbOAHm9fPeOLA1Q","orderId":"ord__RwJ1dSDedYg6QbxdQB5fQ","addresses":[{"id":"saved_skOpptX2ys5P","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}]},"id":"personal.purchases:PfZk2x473Tup3glBBe2Ov1C2JZ1wuXHtQ5RYtVnJRZE","revision":1,"createdAt":1798771610249}
audit:aud_Ko-Jh0gtHH58JTk5Gv690Q	2	1798771610249	audit	\N	1861843610249	{"id":"audit:aud_Ko-Jh0gtHH58JTk5Gv690Q","revision":2,"createdAt":1798771610249,"group":"audit","purgeAt":1861843610249,"value":{"action":"invoice.pay","target":"ord__RwJ1dSDedYg6QbxdQB5fQ","by":{"name":"Admin token"},"role":"manage","via":"api","address":"127.0.0.1","request_id":"d5a6d99c-ebe7-4ad6-9ddc-db8028b8a525","outcome":"done","details":{"amount":1000,"currency":"USD"}}}
insight:day:2027-01-01	1	1798761600000	insight:days	\N	1833408000000	{"id":"insight:day:2027-01-01","revision":1,"createdAt":1798761600000,"group":"insight:days","purgeAt":1833408000000,"value":{"platforms":[{"platform":"https://platform.example/profile","proof":"registered","transports":{"rest":{"searches":0,"carts":0,"checkouts":2}}}],"reasons":[]}}
insight:platforms	1	1798771610249	\N	\N	\N	{"id":"insight:platforms","revision":1,"createdAt":1798771610249,"value":[{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","calls":8,"firstAt":1798771610249,"lastAt":1798771610249,"capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order","dev.ucp.common.identity_linking","dev.ucp.common.payment.terms","dev.ucp.common.loyalty","dev.ucp.common.payment.split_payments"],"transports":["rest"]}]}
\.


--
-- Data for Name: order_entries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_entries (day, platform, transport, revenue, refunded, id, created_at, terms, currency) FROM stdin;
2027-01-01	https://platform.example/profile	rest	3450	300	ord_L2yXUUDnlod0SHc5_UPpqQ	1798771610249	[279771935194165,279719944104686,181925712568703,242512818374019,126420596776995,107826676510456,23779879796353,221613969787136,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094,81081491183424,130355623238097,229783691998773,82738888099614]	USD
2027-01-01	https://platform.example/profile	rest	3550	0	ord__RwJ1dSDedYg6QbxdQB5fQ	1798771610249	[140576125748780,196270277550444,210060367213809,214133738226647,140941617511017,194689909248792,133051268719660,221613969787136,175401372584012,49944472902968,226565634438534,120658770579673,163862553814586,255196137584871,26582139015943,117012728208438,100259595167904,88890134272094,81081491183424,130355623238097,229783691998773]	USD
\.


--
-- Data for Name: order_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_terms (term, created_at, id) FROM stdin;
23779879796353	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
26582139015943	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
26582139015943	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
49944472902968	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
49944472902968	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
81081491183424	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
81081491183424	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
82738888099614	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
88890134272094	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
88890134272094	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
100259595167904	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
100259595167904	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
107826676510456	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
117012728208438	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
117012728208438	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
120658770579673	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
120658770579673	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
126420596776995	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
130355623238097	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
130355623238097	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
133051268719660	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
140576125748780	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
140941617511017	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
163862553814586	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
163862553814586	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
175401372584012	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
175401372584012	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
181925712568703	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
194689909248792	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
196270277550444	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
210060367213809	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
214133738226647	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
221613969787136	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
221613969787136	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
226565634438534	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
226565634438534	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
229783691998773	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
229783691998773	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
242512818374019	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
255196137584871	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
255196137584871	1798771610249	ord__RwJ1dSDedYg6QbxdQB5fQ
279719944104686	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
279771935194165	1798771610249	ord_L2yXUUDnlod0SHc5_UPpqQ
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
ord_L2yXUUDnlod0SHc5_UPpqQ	3	1798771610249	1001	\N	\N	{"id":"ord_L2yXUUDnlod0SHc5_UPpqQ","revision":3,"createdAt":1798771610249,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order","dev.ucp.common.identity_linking","dev.ucp.common.payment.terms","dev.ucp.common.loyalty","dev.ucp.common.payment.split_payments"]},"secret":"e8DanS_k-xCLDRxhziOfHQ","group":"1001","checkoutId":"chk_X-cFhtx3P9tyku91vriKgw","shopOrderId":"sale_8977ef150a8e15e55888eb0740ce4ed1","label":"#1001","transport":"rest","context":{"currency":"USD","language":"en"},"quote":{"currency":"USD","lines":[{"id":"li_2","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[0]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_2"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":0,"included":false,"partsPerMillion":0,"country":"US"}],"total":3450,"discounts":[{"title":"Club: Member","amount":350,"allocations":{"li_2":350},"eligibility":"example.shop.club","provisional":false},{"code":"WELCOME","title":"Welcome","amount":100,"allocations":{"li_2":100}}],"state":{"redemptions":[{"id":"code WELCOME","title":"Welcome"},{"id":"customer KnlSkYWvAx5KzbCYtyiKIrg5gX9NDO-0NB5fBhzpz6A","title":"Welcome","limit":1}]}},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"customer":{"id":"cus_kN52vDiNbOAHm9fPeOLA1Q","email":"buyer@example.com"},"payments":[{"key":"chk_X-cFhtx3P9tyku91vriKgw.FoSLg2nvXTxo0F5u-knv2g","handlerId":"gift_card","instrument":{"id":"13d3d37c-ee48-485f-a090-89a9b9343a82","type":"gift_card"},"instrumentIndex":0,"giftCard":{"id":"gc_aY-bcvKoUaeeDdFVTWCfma","lastDigits":"S2J5"},"amount":1000,"currency":"USD","reference":"gc_aY-bcvKoUaeeDdFVTWCfma.2","captured":true},{"key":"chk_X-cFhtx3P9tyku91vriKgw.FoSLg2nvXTxo0F5u-knv2g.2","handlerId":"sandbox","instrument":{"id":"370c4b12-cf20-44c2-aad3-ee2482236bc6","type":"card"},"instrumentIndex":1,"amount":2450,"currency":"USD","reference":"sandbox_x964Mx-mlhsxPxdbTXrgbQ","captured":true}],"events":[],"adjustments":[{"id":"adj_E47Zlwll4AxfZIB4lLSteA","type":"refund","occurred_at":"2027-01-01T02:46:50.249Z","status":"completed","totals":[{"type":"total","amount":-300}],"paymentKey":"chk_X-cFhtx3P9tyku91vriKgw.FoSLg2nvXTxo0F5u-knv2g"}],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["WELCOME"],"dev.ucp.common.loyalty":{"memberships":[{"tier":{"id":"member","name":"Member"},"points":{"name":"Stars","code":"STR","rate":{"earn":100,"per":{"USD":10000}}},"claim":"example.shop.club","name":"Club","memberId":"cus_kN52vDiNbOAHm9fPeOLA1Q","displayId":"****9590","discount":{"title":"Club: Member","partsPerMillion":100000}}],"isIdentified":true}},"webhooksSent":0,"requests":{"MfEiub2DyPElBrnOmSHuCbR23MuoHPyVq4avOj8nafI":"3M0jo_b4vE9I4sU4rz4Oxfkpqls5ir4gzyA5Gd9X9Bw"}}
ord__RwJ1dSDedYg6QbxdQB5fQ	2	1798771610249	1002	\N	\N	{"id":"ord__RwJ1dSDedYg6QbxdQB5fQ","revision":2,"createdAt":1798771610249,"owner":{"platform":"https://platform.example/profile","proof":"registered","release":"2026-08-25","capabilities":["dev.ucp.shopping.catalog.search","dev.ucp.shopping.cart","dev.ucp.shopping.checkout","dev.ucp.shopping.fulfillment","dev.ucp.shopping.discount","dev.ucp.shopping.buyer_consent","dev.ucp.shopping.order","dev.ucp.common.identity_linking","dev.ucp.common.payment.terms","dev.ucp.common.loyalty","dev.ucp.common.payment.split_payments"]},"secret":"NLffegc6qJb0Pj3oXeIyqg","group":"1002","checkoutId":"chk_6mWToVfnEP7dzLoNP7kGXA","shopOrderId":"sale_15bcb3cfbb57511be403ed70993c0a40","label":"#1002","transport":"rest","context":{"currency":"USD","language":"en"},"quote":{"currency":"USD","lines":[{"id":"li_2","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[0]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_2"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"fees":[],"taxes":[{"amount":0,"included":false,"partsPerMillion":0,"country":"US"}],"total":3550,"discounts":[{"title":"Club: Member","amount":350,"allocations":{"li_2":350},"eligibility":"example.shop.club","provisional":false}],"state":{"redemptions":[]}},"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"customer":{"id":"cus_kN52vDiNbOAHm9fPeOLA1Q","email":"buyer@example.com"},"payments":[{"key":"chk_6mWToVfnEP7dzLoNP7kGXA.OajFZCRjiXt899tdWE1dvA","handlerId":"invoice","instrument":{"id":"invoice","type":"invoice"},"amount":3550,"currency":"USD","dueAt":1801439999000,"transfers":[{"date":"2027-01-01","reference":"Statement 7","amount":1000}]}],"events":[],"adjustments":[],"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.common.payment.terms":{"offer":{"days":30,"dueOn":"2027-01-31","dueAt":1801439999000,"howToPay":"By bank transfer","credit":{"USD":50000}},"selected":{"id":"invoice","amount":3550,"currency":"USD","dueAt":1801439999000}},"dev.ucp.common.loyalty":{"memberships":[{"tier":{"id":"member","name":"Member"},"points":{"name":"Stars","code":"STR","rate":{"earn":100,"per":{"USD":10000}}},"claim":"example.shop.club","name":"Club","memberId":"cus_kN52vDiNbOAHm9fPeOLA1Q","displayId":"****9590","discount":{"title":"Club: Member","partsPerMillion":100000}}],"isIdentified":true}},"webhooksSent":0,"requests":{}}
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, revision, created_at, group_key, due_at, purge_at, body) FROM stdin;
mail_ord_L2yXUUDnlod0SHc5_UPpqQ	3	1798771610249	delivered	\N	1801363610249	{"id":"mail_ord_L2yXUUDnlod0SHc5_UPpqQ","orderId":"ord_L2yXUUDnlod0SHc5_UPpqQ","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1001 from Stored Shop","text":"Thank you for your order #1001 from Stored Shop.\\n\\n1 × Desk lamp: $35.00\\n\\nSubtotal: $35.00\\nClub: Member, Welcome: -$4.50\\nShipping: $4.00\\nTax: $0.00\\nTotal: $34.50\\n\\n$10.00 was paid with your gift card ending in S2J5. Keep its code: refunds go back to it first.\\n\\nShipping to:\\n12 Harbor Road\\nMonterey, CA 93940\\nUnited States\\nGround\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_L2yXUUDnlod0SHc5_UPpqQ/e8DanS_k-xCLDRxhziOfHQ\\n"},"receiver":"email","revision":3,"createdAt":1798771610249,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1799030810249,"purgeAt":1801363610249}
mail_ym2MdQDw2J0mzbEn5D5o-cRGzpiCz_vfD86LUHCBCG8	3	1798771610249	delivered	\N	1801363610249	{"id":"mail_ym2MdQDw2J0mzbEn5D5o-cRGzpiCz_vfD86LUHCBCG8","orderId":"ord_L2yXUUDnlod0SHc5_UPpqQ","payload":{"type":"email","to":"buyer@example.com","subject":"A refund for your order #1001 from Stored Shop","text":"We have issued a refund for your order #1001.\\n\\n$3.00 is back on your gift card ending in S2J5.\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord_L2yXUUDnlod0SHc5_UPpqQ/e8DanS_k-xCLDRxhziOfHQ\\n"},"receiver":"email","revision":3,"createdAt":1798771610249,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1799030810249,"purgeAt":1801363610249}
mail_ord__RwJ1dSDedYg6QbxdQB5fQ	3	1798771610249	delivered	\N	1801363610249	{"id":"mail_ord__RwJ1dSDedYg6QbxdQB5fQ","orderId":"ord__RwJ1dSDedYg6QbxdQB5fQ","payload":{"type":"email","to":"buyer@example.com","subject":"Your order #1002 from Stored Shop","text":"Thank you for your order #1002 from Stored Shop.\\n\\nPlease pay $35.50 by January 31, 2027, and give #1002 as the reference.\\nBy bank transfer\\n\\n1 × Desk lamp: $35.00\\n\\nSubtotal: $35.00\\nClub: Member: -$3.50\\nShipping: $4.00\\nTax: $0.00\\nTotal: $35.50\\n\\nShipping to:\\n12 Harbor Road\\nMonterey, CA 93940\\nUnited States\\nGround\\n\\nFollow your order here:\\nhttp://127.0.0.1/order/ord__RwJ1dSDedYg6QbxdQB5fQ/NLffegc6qJb0Pj3oXeIyqg\\n"},"receiver":"email","revision":3,"createdAt":1798771610249,"state":"delivered","group":"delivered","attempts":1,"giveUpAt":1799030810249,"purgeAt":1801363610249}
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
orders	1002
\.


--
-- Data for Name: shop_discount_uses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_discount_uses (id, uses) FROM stdin;
code WELCOME	1
customer KnlSkYWvAx5KzbCYtyiKIrg5gX9NDO-0NB5fBhzpz6A	1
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
sale_8977ef150a8e15e55888eb0740ce4ed1	1001	chk_X-cFhtx3P9tyku91vriKgw.FoSLg2nvXTxo0F5u-knv2g	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_2","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[0]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_2"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"discounts":[{"title":"Club: Member","amount":350,"allocations":{"li_2":350},"eligibility":"example.shop.club","provisional":false},{"code":"WELCOME","title":"Welcome","amount":100,"allocations":{"li_2":100}}],"fees":[],"taxes":[{"amount":0,"included":false,"partsPerMillion":0,"country":"US"}],"total":3450,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.shopping.discount":["WELCOME"],"dev.ucp.common.loyalty":{"memberships":[{"tier":{"id":"member","name":"Member"},"points":{"name":"Stars","code":"STR","rate":{"earn":100,"per":{"USD":10000}}},"claim":"example.shop.club","name":"Club","memberId":"cus_kN52vDiNbOAHm9fPeOLA1Q","displayId":"****9590","discount":{"title":"Club: Member","partsPerMillion":100000}}],"isIdentified":true}}}	[{"handlerId":"sandbox","reference":"sandbox_x964Mx-mlhsxPxdbTXrgbQ","amount":2450,"currency":"USD"},{"handlerId":"gift_card","reference":"gc_aY-bcvKoUaeeDdFVTWCfma.2","amount":1000,"currency":"USD"}]	1798771611848	1798771611861	\N	[{"itemId":"lamp","quantity":1}]	0	1
sale_15bcb3cfbb57511be403ed70993c0a40	1002	chk_6mWToVfnEP7dzLoNP7kGXA.OajFZCRjiXt899tdWE1dvA	amwmGVw2gvqoFpZq94lxfDv6g07ubFmdZn0rNCnCfP0	{"currency":"USD","lines":[{"id":"li_2","itemId":"lamp","quantity":1,"title":"Desk lamp","unitPrice":3500,"subtotal":3500,"requiresShipping":true,"taxShares":[0]}],"groups":[{"options":[{"id":"ground","title":"Ground","price":400}],"option":{"id":"ground","title":"Ground","price":400},"id":"shipping","method":"shipping","lineIds":["li_2"],"destination":{"street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"},"taxShares":[0]}],"buyer":{"email":"buyer@example.com","first_name":"Test","last_name":"Buyer"},"discounts":[{"title":"Club: Member","amount":350,"allocations":{"li_2":350},"eligibility":"example.shop.club","provisional":false}],"fees":[],"taxes":[{"amount":0,"included":false,"partsPerMillion":0,"country":"US"}],"total":3550,"extensions":{"dev.ucp.shopping.fulfillment":{"destinations":[{"id":"dest_1","street_address":"12 Harbor Road","address_locality":"Monterey","address_region":"CA","postal_code":"93940","address_country":"US"}],"destinationId":"dest_1"},"dev.ucp.common.payment.terms":{"offer":{"days":30,"dueOn":"2027-01-31","dueAt":1801439999000,"howToPay":"By bank transfer","credit":{"USD":50000}},"selected":{"id":"invoice","amount":3550,"currency":"USD","dueAt":1801439999000}},"dev.ucp.common.loyalty":{"memberships":[{"tier":{"id":"member","name":"Member"},"points":{"name":"Stars","code":"STR","rate":{"earn":100,"per":{"USD":10000}}},"claim":"example.shop.club","name":"Club","memberId":"cus_kN52vDiNbOAHm9fPeOLA1Q","displayId":"****9590","discount":{"title":"Club: Member","partsPerMillion":100000}}],"isIdentified":true}}}	\N	1798771612052	\N	\N	[{"itemId":"lamp","quantity":1}]	0	1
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
chk_X-cFhtx3P9tyku91vriKgw.FoSLg2nvXTxo0F5u-knv2g	ordered	[{"itemId":"lamp","quantity":1}]	[{"id":"code WELCOME","title":"Welcome"},{"id":"customer KnlSkYWvAx5KzbCYtyiKIrg5gX9NDO-0NB5fBhzpz6A","title":"Welcome","limit":1}]	\N	1798771610249
chk_6mWToVfnEP7dzLoNP7kGXA.OajFZCRjiXt899tdWE1dvA	ordered	[{"itemId":"lamp","quantity":1}]	[]	\N	1798771610249
\.


--
-- Data for Name: shop_stock; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shop_stock (item_id, listed, on_hand, held, shared_id, shelf, owed, filed, is_counted) FROM stdin;
font	\N	\N	0	\N	\N	0	\N	0
lamp	10	8	0	\N	10	2	10	1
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

\unrestrict n8gwf29OQHkyx0m2N4sjBNYsXwdsFRlOr3Cuyruhk256q60jIZI27A0OierrLi9

