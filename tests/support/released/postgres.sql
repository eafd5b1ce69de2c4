--
-- PostgreSQL database dump
--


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

--
-- Name: never_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.never_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE USING ERRCODE = 'integrity_constraint_violation', MESSAGE = TG_TABLE_NAME || ' are append-only'; END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.accounts (
    name text NOT NULL,
    role text NOT NULL,
    password_hash text,
    active boolean NOT NULL,
    created_at double precision NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: alerts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alerts (
    id bigint NOT NULL,
    ticket_id bigint NOT NULL,
    agent text,
    text text NOT NULL,
    created_at double precision NOT NULL
);


--
-- Name: alerts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.alerts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: alerts_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.alerts_id_seq OWNED BY public.alerts.id;


--
-- Name: answers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.answers (
    turn_id bigint NOT NULL,
    revision_id text NOT NULL,
    conversation_id text NOT NULL,
    at double precision NOT NULL
);


--
-- Name: article_artifacts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.article_artifacts (
    id bigint NOT NULL,
    article_id bigint NOT NULL,
    kind text NOT NULL,
    revision integer NOT NULL,
    author text,
    content json NOT NULL,
    created_at double precision NOT NULL
);


--
-- Name: article_artifacts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.article_artifacts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: article_artifacts_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.article_artifacts_id_seq OWNED BY public.article_artifacts.id;


--
-- Name: article_items; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.article_items (
    article_id bigint NOT NULL,
    item_id bigint NOT NULL,
    held boolean NOT NULL
);


--
-- Name: articles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.articles (
    id bigint NOT NULL,
    document text NOT NULL,
    state text NOT NULL,
    why text NOT NULL,
    version integer NOT NULL,
    conflict json,
    answers integer NOT NULL,
    drafts integer NOT NULL,
    rounds integer NOT NULL,
    seconds double precision NOT NULL,
    tokens integer NOT NULL,
    claimed_until double precision,
    started_by text,
    created_at double precision NOT NULL,
    changed_at double precision NOT NULL,
    published json NOT NULL,
    revision_id text
);


--
-- Name: articles_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.articles_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: articles_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.articles_id_seq OWNED BY public.articles.id;


--
-- Name: artifacts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.artifacts (
    id text NOT NULL,
    conversation_id text NOT NULL,
    kind text NOT NULL,
    content json NOT NULL,
    created_at double precision NOT NULL
);


--
-- Name: audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit (
    id bigint NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail json NOT NULL,
    at double precision NOT NULL
);


--
-- Name: audit_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: audit_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.audit_id_seq OWNED BY public.audit.id;


--
-- Name: buttons; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.buttons (
    id text NOT NULL,
    conversation_id text NOT NULL,
    message_id bigint NOT NULL,
    place integer NOT NULL,
    kind text NOT NULL,
    label text NOT NULL,
    data json NOT NULL,
    pressed_at double precision,
    inbox_id bigint
);


--
-- Name: conversations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.conversations (
    id text NOT NULL,
    channel text NOT NULL,
    customer text,
    state text NOT NULL,
    context json NOT NULL,
    version integer NOT NULL,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    recipient text,
    private boolean DEFAULT true NOT NULL,
    language text,
    email text
);


--
-- Name: copies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.copies (
    id bigint NOT NULL,
    copy text NOT NULL,
    digest text NOT NULL,
    files json,
    edited_at double precision NOT NULL,
    taken boolean NOT NULL,
    process text
);


--
-- Name: copies_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.copies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: copies_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.copies_id_seq OWNED BY public.copies.id;


--
-- Name: corrections; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.corrections (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    turn_id bigint NOT NULL,
    part integer NOT NULL,
    text text NOT NULL,
    was text NOT NULL,
    intent text NOT NULL,
    status text NOT NULL,
    agent text NOT NULL,
    created_at double precision NOT NULL
);


--
-- Name: corrections_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.corrections_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: corrections_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.corrections_id_seq OWNED BY public.corrections.id;


--
-- Name: document_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.document_log (
    id bigint NOT NULL,
    document text NOT NULL,
    revision_id text NOT NULL,
    event text NOT NULL,
    actor text,
    note text NOT NULL,
    at double precision NOT NULL
);


--
-- Name: document_log_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.document_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: document_log_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.document_log_id_seq OWNED BY public.document_log.id;


--
-- Name: duties; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duties (
    name text NOT NULL,
    process_id text NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    turn_id bigint,
    part integer,
    kind text NOT NULL,
    handoff_id text,
    ms double precision,
    tokens bigint NOT NULL,
    data json NOT NULL,
    config_version text,
    at double precision NOT NULL
);


--
-- Name: events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: events_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;


--
-- Name: facts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.facts (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    turn_id bigint,
    subject bigint,
    measure text NOT NULL,
    label text NOT NULL,
    channel text NOT NULL,
    language text NOT NULL,
    specialist text NOT NULL,
    amount double precision NOT NULL,
    extra double precision NOT NULL,
    at double precision NOT NULL,
    until double precision,
    day text
);


--
-- Name: facts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.facts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: facts_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.facts_id_seq OWNED BY public.facts.id;


--
-- Name: fallbacks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fallbacks (
    id bigint NOT NULL,
    cause text NOT NULL,
    created_at double precision NOT NULL,
    lifted_at double precision,
    lifted_by text
);


--
-- Name: fallbacks_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.fallbacks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: fallbacks_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.fallbacks_id_seq OWNED BY public.fallbacks.id;


--
-- Name: files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.files (
    id text NOT NULL,
    conversation_id text NOT NULL,
    message_id bigint NOT NULL,
    ticket_id bigint,
    place integer NOT NULL,
    name text NOT NULL,
    media_type text NOT NULL,
    size integer NOT NULL,
    content bytea NOT NULL
);


--
-- Name: generations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.generations (
    id bigint NOT NULL,
    digest text NOT NULL,
    revision_ids json NOT NULL,
    created_at double precision NOT NULL,
    setup json
);


--
-- Name: generations_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.generations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: generations_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.generations_id_seq OWNED BY public.generations.id;


--
-- Name: holdings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.holdings (
    revision_id text NOT NULL,
    document text NOT NULL,
    path text NOT NULL,
    in_folder boolean NOT NULL,
    stored boolean NOT NULL,
    withdrawn boolean NOT NULL,
    live boolean NOT NULL,
    place integer,
    under text,
    data bytea,
    sidecar bytea
);


--
-- Name: inbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.inbox (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    message_id bigint,
    payload json NOT NULL,
    attempts integer NOT NULL,
    received_at double precision NOT NULL,
    done_at double precision,
    turn_id bigint,
    taken_by text
);


--
-- Name: inbox_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: inbox_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.inbox_id_seq OWNED BY public.inbox.id;


--
-- Name: late_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.late_parts (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    turn_id bigint NOT NULL,
    work json NOT NULL,
    state text NOT NULL,
    due_at double precision NOT NULL,
    taken_by text,
    attempts integer DEFAULT 0 NOT NULL
);


--
-- Name: late_parts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.late_parts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: late_parts_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.late_parts_id_seq OWNED BY public.late_parts.id;


--
-- Name: links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.links (
    digest text NOT NULL,
    account text NOT NULL,
    sets_password boolean NOT NULL,
    expires_at double precision NOT NULL
);


--
-- Name: llm_spending; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.llm_spending (
    day text NOT NULL,
    tokens bigint NOT NULL
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    key text,
    author text NOT NULL,
    text text NOT NULL,
    turn_id bigint,
    created_at double precision NOT NULL,
    kind text DEFAULT 'text'::text NOT NULL,
    agent text,
    edit_of bigint,
    citations json
);


--
-- Name: messages_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: messages_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.messages_id_seq OWNED BY public.messages.id;


--
-- Name: notes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notes (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    ticket_id bigint NOT NULL,
    agent text NOT NULL,
    text text NOT NULL,
    key text,
    created_at double precision NOT NULL
);


--
-- Name: notes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.notes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: notes_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.notes_id_seq OWNED BY public.notes.id;


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    message_id bigint NOT NULL,
    state text NOT NULL,
    created_at double precision NOT NULL,
    pieces_sent integer DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    due_at double precision,
    error text,
    dismissed_at double precision
);


--
-- Name: outbox_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: outbox_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;


--
-- Name: outputs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outputs (
    key text NOT NULL,
    value bytea NOT NULL
);


--
-- Name: processes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.processes (
    id text NOT NULL,
    crew text NOT NULL,
    takes_turns boolean NOT NULL,
    url text,
    telegram text,
    joined_at double precision NOT NULL,
    alive_until double precision NOT NULL
);


--
-- Name: proposals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.proposals (
    id bigint NOT NULL,
    item_id bigint NOT NULL,
    kind text NOT NULL,
    order_id text NOT NULL,
    customer text NOT NULL,
    detail json NOT NULL,
    status text NOT NULL,
    created_at double precision NOT NULL,
    conversation_id text NOT NULL,
    key text NOT NULL,
    decided_by text,
    note text,
    amount text,
    currency text,
    error text,
    reference text,
    review json,
    decided_at double precision,
    due_at double precision,
    attempts integer DEFAULT 0 NOT NULL
);


--
-- Name: proposals_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.proposals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: proposals_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.proposals_id_seq OWNED BY public.proposals.id;


--
-- Name: refits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.refits (
    id bigint NOT NULL,
    corrections integer NOT NULL,
    held_out integer NOT NULL,
    old_right integer NOT NULL,
    new_right integer NOT NULL,
    lost json NOT NULL,
    created_at double precision NOT NULL
);


--
-- Name: refits_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.refits_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: refits_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.refits_id_seq OWNED BY public.refits.id;


--
-- Name: revisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.revisions (
    id text NOT NULL,
    document text NOT NULL,
    version text NOT NULL,
    content json NOT NULL,
    created_at double precision NOT NULL
);


--
-- Name: saved_replies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saved_replies (
    id bigint NOT NULL,
    title text NOT NULL,
    text text NOT NULL
);


--
-- Name: saved_replies_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.saved_replies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: saved_replies_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.saved_replies_id_seq OWNED BY public.saved_replies.id;


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    digest text NOT NULL,
    account text NOT NULL,
    csrf text NOT NULL,
    expires_at double precision NOT NULL
);


--
-- Name: setups; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.setups (
    id text NOT NULL,
    content bytea
);


--
-- Name: shared_values; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shared_values (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: suggestions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.suggestions (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    ticket_id bigint NOT NULL,
    turn_id bigint NOT NULL,
    answers bigint NOT NULL,
    text text NOT NULL,
    citations json NOT NULL,
    results json NOT NULL,
    language text NOT NULL,
    status text NOT NULL,
    created_at double precision NOT NULL,
    message_id bigint
);


--
-- Name: suggestions_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.suggestions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: suggestions_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.suggestions_id_seq OWNED BY public.suggestions.id;


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    grain text NOT NULL,
    measure text NOT NULL,
    period text NOT NULL,
    label text NOT NULL,
    channel text NOT NULL,
    language text NOT NULL,
    specialist text NOT NULL,
    times bigint NOT NULL,
    amount double precision NOT NULL,
    extra double precision NOT NULL
);


--
-- Name: tally_zone; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tally_zone (
    id integer NOT NULL,
    zone text NOT NULL,
    recheck bigint NOT NULL
);


--
-- Name: telegram_chats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.telegram_chats (
    conversation_id text NOT NULL,
    seat text NOT NULL,
    name text NOT NULL,
    current boolean NOT NULL
);


--
-- Name: telegram_links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.telegram_links (
    digest text NOT NULL,
    customer text NOT NULL,
    expires_at double precision NOT NULL
);


--
-- Name: telegram_updates; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.telegram_updates (
    id bigint NOT NULL,
    digest text NOT NULL,
    seat text,
    content json,
    error text,
    received_at double precision NOT NULL
);


--
-- Name: telegram_updates_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.telegram_updates_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: telegram_updates_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.telegram_updates_id_seq OWNED BY public.telegram_updates.id;


--
-- Name: ticket_items; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ticket_items (
    id bigint NOT NULL,
    ticket_id bigint NOT NULL,
    turn_id bigint NOT NULL,
    question text NOT NULL,
    reason text NOT NULL,
    status text NOT NULL,
    detail json NOT NULL,
    created_at double precision NOT NULL
);


--
-- Name: ticket_items_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.ticket_items_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: ticket_items_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.ticket_items_id_seq OWNED BY public.ticket_items.id;


--
-- Name: tickets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tickets (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    status text NOT NULL,
    reason text NOT NULL,
    priority text NOT NULL,
    created_at double precision NOT NULL,
    closed_at double precision,
    unanswered_since double precision,
    first_reply_at double precision,
    assignee text,
    alerted text,
    rating integer,
    rated_at double precision
);


--
-- Name: tickets_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.tickets_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: tickets_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.tickets_id_seq OWNED BY public.tickets.id;


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    follows bigint,
    outcome text NOT NULL,
    record json NOT NULL,
    config_version text NOT NULL,
    generation text NOT NULL,
    created_at double precision NOT NULL,
    not_helpful_at double precision
);


--
-- Name: turns_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.turns_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: turns_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.turns_id_seq OWNED BY public.turns.id;


--
-- Name: webhooks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhooks (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    state text NOT NULL,
    url text,
    event json NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    due_at double precision NOT NULL,
    error text,
    created_at double precision NOT NULL
);


--
-- Name: webhooks_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.webhooks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: webhooks_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.webhooks_id_seq OWNED BY public.webhooks.id;


--
-- Name: alerts id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alerts ALTER COLUMN id SET DEFAULT nextval('public.alerts_id_seq'::regclass);


--
-- Name: article_artifacts id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.article_artifacts ALTER COLUMN id SET DEFAULT nextval('public.article_artifacts_id_seq'::regclass);


--
-- Name: articles id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.articles ALTER COLUMN id SET DEFAULT nextval('public.articles_id_seq'::regclass);


--
-- Name: audit id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit ALTER COLUMN id SET DEFAULT nextval('public.audit_id_seq'::regclass);


--
-- Name: copies id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.copies ALTER COLUMN id SET DEFAULT nextval('public.copies_id_seq'::regclass);


--
-- Name: corrections id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.corrections ALTER COLUMN id SET DEFAULT nextval('public.corrections_id_seq'::regclass);


--
-- Name: document_log id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.document_log ALTER COLUMN id SET DEFAULT nextval('public.document_log_id_seq'::regclass);


--
-- Name: events id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);


--
-- Name: facts id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.facts ALTER COLUMN id SET DEFAULT nextval('public.facts_id_seq'::regclass);


--
-- Name: fallbacks id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fallbacks ALTER COLUMN id SET DEFAULT nextval('public.fallbacks_id_seq'::regclass);


--
-- Name: generations id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.generations ALTER COLUMN id SET DEFAULT nextval('public.generations_id_seq'::regclass);


--
-- Name: inbox id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox ALTER COLUMN id SET DEFAULT nextval('public.inbox_id_seq'::regclass);


--
-- Name: late_parts id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.late_parts ALTER COLUMN id SET DEFAULT nextval('public.late_parts_id_seq'::regclass);


--
-- Name: messages id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages ALTER COLUMN id SET DEFAULT nextval('public.messages_id_seq'::regclass);


--
-- Name: notes id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notes ALTER COLUMN id SET DEFAULT nextval('public.notes_id_seq'::regclass);


--
-- Name: outbox id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);


--
-- Name: proposals id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.proposals ALTER COLUMN id SET DEFAULT nextval('public.proposals_id_seq'::regclass);


--
-- Name: refits id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refits ALTER COLUMN id SET DEFAULT nextval('public.refits_id_seq'::regclass);


--
-- Name: saved_replies id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_replies ALTER COLUMN id SET DEFAULT nextval('public.saved_replies_id_seq'::regclass);


--
-- Name: suggestions id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.suggestions ALTER COLUMN id SET DEFAULT nextval('public.suggestions_id_seq'::regclass);


--
-- Name: telegram_updates id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.telegram_updates ALTER COLUMN id SET DEFAULT nextval('public.telegram_updates_id_seq'::regclass);


--
-- Name: ticket_items id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_items ALTER COLUMN id SET DEFAULT nextval('public.ticket_items_id_seq'::regclass);


--
-- Name: tickets id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tickets ALTER COLUMN id SET DEFAULT nextval('public.tickets_id_seq'::regclass);


--
-- Name: turns id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns ALTER COLUMN id SET DEFAULT nextval('public.turns_id_seq'::regclass);


--
-- Name: webhooks id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks ALTER COLUMN id SET DEFAULT nextval('public.webhooks_id_seq'::regclass);


--
-- Data for Name: accounts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.accounts VALUES ('root', 'admin', '$argon2id$v=19$m=65536,t=3,p=4$FhjLb0+AcByZ5J8Cxysing$fRcSbVm4ta3xXXMaDj+qyHOFWlQzAS7Ljxq/B0DqZBg', true, 1798940597.602093);
INSERT INTO public.accounts VALUES ('kim', 'agent', '$argon2id$v=19$m=65536,t=3,p=4$e+86eizRkCuU6S406nsYyg$BsTe5lQnr8N4K/CgNf+Pf28+XLoLrSuOIkBOfvNe/yU', true, 1798940601.1386592);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES ('0012');


--
-- Data for Name: alerts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alerts VALUES (1, 2, NULL, 'New ticket 2: The documents do not say', 1798940604.3710332);
INSERT INTO public.alerts VALUES (2, 3, NULL, 'New ticket 3: The documents do not say', 1798940604.3710332);
INSERT INTO public.alerts VALUES (3, 5, NULL, 'New ticket 5: Needs approval', 1798940604.3710332);


--
-- Data for Name: answers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.answers VALUES (1, 'eb0fddc5158144524b5ec53e743ce0b9', 'weight', 1798940602.815873);
INSERT INTO public.answers VALUES (2, '9cc52779a349f94d66492bdc41f31d63', 'weight', 1798940602.9581218);


--
-- Data for Name: article_artifacts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.article_artifacts VALUES (1, 1, 'findings', 0, NULL, '{"evidence":[{"id":"E1","claim":"We gift wrap any lamp for $5.","source":"ticket 1","quote":"We gift wrap any lamp for $5.","question":"Do you offer gift wrapping?","ticket_id":1,"document":null},{"id":"E2","claim":"Tick the gift box at checkout.","source":"ticket 1","quote":"Tick the gift box at checkout.","question":"Do you offer gift wrapping?","ticket_id":1,"document":null}],"answer":["E1","E2"],"questions":["Do you offer gift wrapping?","Is gift wrapping available?","Can you gift wrap my order?"],"folder":"billing","products":[],"regions":[],"language":"en","replaces":[],"rests_on":[]}', 1798940603.5182211);
INSERT INTO public.article_artifacts VALUES (2, 1, 'draft', 1, NULL, '{"document":"article-dbe18a09","title":"Do you offer gift wrapping?","questions":["Is gift wrapping available?","Can you gift wrap my order?"],"paragraphs":[{"id":"p1","sentences":[{"text":"We gift wrap any lamp for $5.","evidence":["E1"]},{"text":"Tick the gift box at checkout.","evidence":["E2"]}]}],"folder":"billing","products":[],"regions":[],"language":"en","replaces":[],"rests_on":[]}', 1798940603.5592413);
INSERT INTO public.article_artifacts VALUES (3, 1, 'review', 1, NULL, '{"issues":[],"generation":"4641bc3109276af18320294e38a09da2","report":{"opinions":[{"check":"screening","verdict":"agrees","reason":"It meets every criterion."},{"check":"support","verdict":"agrees","reason":"It meets every criterion."},{"check":"consistency","verdict":"agrees","reason":"It meets every criterion."},{"check":"regression","verdict":"agrees","reason":"It meets every criterion. It could touch 0 of the tests and 2 of the past questions."},{"check":"compliance","verdict":"agrees","reason":"It meets every criterion."}],"passed":{"screening":[],"support":["d6a9461303c17b6f","70cedad0cbf37093"],"consistency":["d6a9461303c17b6f","70cedad0cbf37093"],"regression":["d6a9461303c17b6f","70cedad0cbf37093"],"compliance":["d6a9461303c17b6f","70cedad0cbf37093"]},"llm_calls":0,"llm_tokens":0}}', 1798940604.0776606);


--
-- Data for Name: article_items; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.article_items VALUES (1, 1, true);
INSERT INTO public.article_items VALUES (1, 2, true);
INSERT INTO public.article_items VALUES (1, 3, true);


--
-- Data for Name: articles; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.articles VALUES (1, 'article-dbe18a09', 'published', '', 8, NULL, 1, 1, 0, 0.6980031670000244, 0, NULL, NULL, 1798940603.3032348, 1798940604.0925221, '["2f1ec16a2e135feeae11058181dce18c"]', '2f1ec16a2e135feeae11058181dce18c');


--
-- Data for Name: artifacts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit VALUES (1, '(command line)', 'add_account', 'account root', '{"role":"admin"}', 1798940597.602093);
INSERT INTO public.audit VALUES (2, '(command line)', 'set_password', 'account root', '{}', 1798940597.8856366);
INSERT INTO public.audit VALUES (3, '(command line)', 'add_account', 'account kim', '{"role":"agent"}', 1798940601.1386592);
INSERT INTO public.audit VALUES (4, '(command line)', 'set_password', 'account kim', '{}', 1798940601.5601425);
INSERT INTO public.audit VALUES (5, 'mira', 'publish_document', 'document payment@B2', '{"revision":"2317434fc5acef6e65516cc87bd976dd"}', 1798940602.3661447);
INSERT INTO public.audit VALUES (6, 'root', 'export_document', 'document payment@B2', '{"revision":"2317434fc5acef6e65516cc87bd976dd"}', 1798940602.4362457);
INSERT INTO public.audit VALUES (7, 'mira', 'publish_document', 'document warranty@W2', '{"revision":"9cc52779a349f94d66492bdc41f31d63"}', 1798940602.5523276);
INSERT INTO public.audit VALUES (8, 'root', 'export_document', 'document warranty@W2', '{"revision":"9cc52779a349f94d66492bdc41f31d63"}', 1798940602.6162434);
INSERT INTO public.audit VALUES (9, 'mira', 'publish_document', 'document bulbs@U1', '{"revision":"45c7793a652c05fdf2f2de16315efac0"}', 1798940602.6590874);
INSERT INTO public.audit VALUES (10, 'mira', 'withdraw_document', 'document f2-manual@M2', '{"revision":"eb0fddc5158144524b5ec53e743ce0b9"}', 1798940602.853534);
INSERT INTO public.audit VALUES (11, 'root', 'publish_document', 'document article-dbe18a09@2027-01-03', '{"revision":"2f1ec16a2e135feeae11058181dce18c"}', 1798940604.0925221);
INSERT INTO public.audit VALUES (12, 'root', 'publish', 'article 1', '{"revision":1,"issues":0}', 1798940604.0925221);
INSERT INTO public.audit VALUES (13, 'kim', 'save_reply', 'saved reply 1', '{}', 1798940604.1217065);
INSERT INTO public.audit VALUES (14, 'kim', 'proposal_approved', 'proposal 1', '{}', 1798940604.3932734);


--
-- Data for Name: buttons; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES ('weight', 'api', NULL, 'bot', '{"language":"en","facts":{"products":["F2"],"region":null,"order":null,"purchased":null},"last":[{"question":"How long is the warranty?","facts":{"products":["F2"],"region":null,"order":null,"purchased":null},"intent":"warranty_question","specialist":"warranty","routed_by":"classifier","confidence":0.9944792985916138,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["1e8c9012cc3a","d66de4ec02eb"]}', 2, 1798940602.7134101, 1798940602.9581218, NULL, true, 'en', NULL);
INSERT INTO public.conversations VALUES ('waiting', 'api', 'bob', 'waiting', '{"language":"en","facts":{"products":["F2","L1"],"region":"US","order":"5002","purchased":"2026-12-24"},"last":[{"question":"Please refund order 5002","facts":{"products":["F2","L1"],"region":"US","order":"5002","purchased":"2026-12-24"},"intent":"refund","specialist":"billing","routed_by":"classifier","confidence":0.9974408149719238,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["ed4f41996af2"]}', 2, 1798940604.795276, 1798940604.9904256, NULL, true, 'en', NULL);
INSERT INTO public.conversations VALUES ('c2', 'api', NULL, 'waiting', '{"language":"en","facts":{"products":[],"region":null,"order":null,"purchased":null},"last":[{"question":"Can you gift wrap my order?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9695669412612915,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["dd8d4702f829"]}', 2, 1798940603.0826387, 1798940603.1359403, NULL, true, 'en', NULL);
INSERT INTO public.conversations VALUES ('c3', 'api', NULL, 'waiting', '{"language":"en","facts":{"products":[],"region":null,"order":null,"purchased":null},"last":[{"question":"Is gift wrapping available?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9918385148048401,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["690c3735e0de"]}', 2, 1798940603.1542075, 1798940603.2099886, NULL, true, 'en', NULL);
INSERT INTO public.conversations VALUES ('c1', 'api', NULL, 'resolved', '{}', 4, 1798940602.9803355, 1798940603.2513583, NULL, true, 'en', NULL);
INSERT INTO public.conversations VALUES ('order', 'api', 'ann', 'bot', '{"language":"en","facts":{"products":["L1"],"region":"EU","order":"5001","purchased":"2026-12-24"},"last":[{"question":"Where is order 5001?","facts":{"products":["L1"],"region":"EU","order":"5001","purchased":"2026-12-24"},"intent":"order_status","specialist":"billing","routed_by":"classifier","confidence":0.9961028099060059,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["36ddaec0e6c8"]}', 1, 1798940604.123753, 1798940604.1428912, NULL, true, 'en', NULL);
INSERT INTO public.conversations VALUES ('person', 'api', NULL, 'human', '{"language":"en","facts":{"products":[],"region":null,"order":null,"purchased":null},"last":[],"subject":"","waiting":[],"need":null,"options":[],"asked":[]}', 3, 1798940604.1517398, 1798940604.1848512, NULL, true, 'en', NULL);
INSERT INTO public.conversations VALUES ('paid', 'api', 'ann', 'waiting', '{"language":"en","facts":{"products":["L1"],"region":"EU","order":"5001","purchased":"2026-12-24"},"last":[{"question":"Please refund order 5001","facts":{"products":["L1"],"region":"EU","order":"5001","purchased":"2026-12-24"},"intent":"refund","specialist":"billing","routed_by":"classifier","confidence":0.9974408149719238,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["9cf65cef975d"]}', 2, 1798940604.203136, 1798940604.263505, NULL, true, 'en', NULL);


--
-- Data for Name: copies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.copies VALUES (1, 'b83ff6536d93953bd8f8a89dbf28a336', '624659e5978323bc1ef350d1d28db7fe', NULL, 1798940594.0882483, true, 'vm-13536-d31f6fd1');
INSERT INTO public.copies VALUES (2, 'b83ff6536d93953bd8f8a89dbf28a336', '06867fa31ae251ad6a1d306be7d29f38', NULL, 1798940602.4804518, true, 'vm-13536-d31f6fd1');
INSERT INTO public.copies VALUES (3, 'b83ff6536d93953bd8f8a89dbf28a336', '4e10034d2f3435be58906f7165ceea9a', NULL, 1798940602.5119922, true, 'vm-13536-d31f6fd1');
INSERT INTO public.copies VALUES (4, 'b83ff6536d93953bd8f8a89dbf28a336', '3fabc149f1915150ef9b185b1f86ef53', '{"billing/payment.md":"5a77391aaf54063495821554342946ee","billing/returns.md":"ed52959ec879295e69a206b332c8476b","product/f2-manual.md":"eb0fddc5158144524b5ec53e743ce0b9","product/l1-manual.md":"0f3d42e488981ffe3edd2241376a9251","warranty/warranty.md":"9cc52779a349f94d66492bdc41f31d63","settings":"ba157f602f85cdfb21ae903780207606","orders":"49233e4b9f08cad01fbc955585b8529d","examples":"512f64b7e25e4a887efce51514cf392e","phrases":"997de2e5b32971462652b6415afcdbbb"}', 1798940602.639508, true, 'vm-13536-d31f6fd1');


--
-- Data for Name: corrections; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: document_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.document_log VALUES (1, 'payment', '167a629e5e25101b6f8c4913c9972669', 'imported', NULL, 'knowledge/billing/payment.md', 1798940594.4101727);
INSERT INTO public.document_log VALUES (2, 'returns', 'ed52959ec879295e69a206b332c8476b', 'imported', NULL, 'knowledge/billing/returns.md', 1798940594.4101727);
INSERT INTO public.document_log VALUES (3, 'f2-manual', 'eb0fddc5158144524b5ec53e743ce0b9', 'imported', NULL, 'knowledge/product/f2-manual.md', 1798940594.4101727);
INSERT INTO public.document_log VALUES (4, 'l1-manual', '0f3d42e488981ffe3edd2241376a9251', 'imported', NULL, 'knowledge/product/l1-manual.md', 1798940594.4101727);
INSERT INTO public.document_log VALUES (5, 'warranty', '4bf17453849a196e18e6849ab553387d', 'imported', NULL, 'knowledge/warranty/warranty.md', 1798940594.4101727);
INSERT INTO public.document_log VALUES (6, 'payment', '2317434fc5acef6e65516cc87bd976dd', 'published', 'mira', '', 1798940602.3661447);
INSERT INTO public.document_log VALUES (7, 'payment', '2317434fc5acef6e65516cc87bd976dd', 'exported', 'root', 'knowledge/billing/payment.md', 1798940602.4362457);
INSERT INTO public.document_log VALUES (8, 'payment', '2317434fc5acef6e65516cc87bd976dd', 'imported', NULL, 'knowledge/billing/payment.md', 1798940602.4821386);
INSERT INTO public.document_log VALUES (9, 'payment', '5a77391aaf54063495821554342946ee', 'imported', NULL, 'knowledge/billing/payment.md', 1798940602.525207);
INSERT INTO public.document_log VALUES (10, 'warranty', '9cc52779a349f94d66492bdc41f31d63', 'published', 'mira', '', 1798940602.5523276);
INSERT INTO public.document_log VALUES (11, 'warranty', '9cc52779a349f94d66492bdc41f31d63', 'exported', 'root', 'knowledge/warranty/warranty.md', 1798940602.6162434);
INSERT INTO public.document_log VALUES (12, 'warranty', '9cc52779a349f94d66492bdc41f31d63', 'imported', NULL, 'knowledge/warranty/warranty.md', 1798940602.6405163);
INSERT INTO public.document_log VALUES (13, 'bulbs', '45c7793a652c05fdf2f2de16315efac0', 'published', 'mira', '', 1798940602.6590874);
INSERT INTO public.document_log VALUES (14, 'f2-manual', 'eb0fddc5158144524b5ec53e743ce0b9', 'withdrawn', 'mira', '', 1798940602.853534);
INSERT INTO public.document_log VALUES (15, 'article-dbe18a09', '2f1ec16a2e135feeae11058181dce18c', 'published', 'root', 'article 1', 1798940604.0925221);


--
-- Data for Name: duties; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES (1, 'weight', 1, 0, 'route', NULL, 19.7, 0, '{"part":0,"question":"How much does the F2 weigh?","facts":{"products":["F2"],"region":null,"order":null,"purchased":null},"intent":"product_question","specialist":"product","routed_by":"classifier","confidence":0.9974013566970825,"priority":"normal"}', 'dbb98845e953', 1798940602.815873);
INSERT INTO public.events VALUES (2, 'weight', 1, 0, 'handoff', 'h-c1231d3b0744', 20, 0, '{"handoff_id":"h-c1231d3b0744","from":"front_desk","to":"product","reason":"product_question","confidence":1.0,"question":"How much does the F2 weigh?","facts":{"product":"F2"},"artifacts":[{"id":"a-9c1917ebd9cb7e2e","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}', 'dbb98845e953', 1798940602.815873);
INSERT INTO public.events VALUES (3, 'weight', 1, 0, 'outcome', 'h-c1231d3b0744', 66.1, 0, '{"handoff_id":"h-c1231d3b0744","specialist":"product","outcome":"Resolved","claims":["The F2 weighs 7 kg."]}', 'dbb98845e953', 1798940602.815873);
INSERT INTO public.events VALUES (4, 'weight', 1, 0, 'search', 'h-c1231d3b0744', 66.1, 0, '{"handoff_id":"h-c1231d3b0744","query":"How much does the product weigh?","read":[["eb0fddc5158144524b5ec53e743ce0b9",0,0.98],["45c7793a652c05fdf2f2de16315efac0",0,0.0],["5a77391aaf54063495821554342946ee",0,0.0]]}', 'dbb98845e953', 1798940602.815873);
INSERT INTO public.events VALUES (5, 'weight', 1, 0, 'card', NULL, 70.9, 0, '{"specialist":"product","quote":"The F2 weighs 7 kg.","document":"f2-manual","version":"M2","section":"Weight","uncertainty":null,"title":"F2 manual","page":null,"revision":"eb0fddc5158144524b5ec53e743ce0b9"}', 'dbb98845e953', 1798940602.815873);
INSERT INTO public.events VALUES (6, 'weight', 1, 0, 'decision', NULL, 71, 0, '{"specialist":"product","status":"answered","set_aside":[],"reason":null,"need":null,"why":"","hops":1}', 'dbb98845e953', 1798940602.815873);
INSERT INTO public.events VALUES (7, 'weight', 1, NULL, 'reply', NULL, 102, 0, '{"outcome":"answered","escalation":null}', 'dbb98845e953', 1798940602.815873);
INSERT INTO public.events VALUES (8, 'weight', 2, 0, 'route', NULL, 10.3, 0, '{"part":0,"question":"How long is the warranty?","facts":{"products":["F2"],"region":null,"order":null,"purchased":null},"intent":"warranty_question","specialist":"warranty","routed_by":"classifier","confidence":0.9944792985916138,"priority":"normal"}', 'dbb98845e953', 1798940602.9581218);
INSERT INTO public.events VALUES (9, 'weight', 2, 0, 'handoff', 'h-97e24ccd29eb', 10.5, 0, '{"handoff_id":"h-97e24ccd29eb","from":"front_desk","to":"warranty","reason":"warranty_question","confidence":0.99,"question":"How long is the warranty?","facts":{"product":"F2"},"artifacts":[{"id":"a-ff1e3b5a7d3df822","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}', 'dbb98845e953', 1798940602.9581218);
INSERT INTO public.events VALUES (10, 'weight', 2, 0, 'outcome', 'h-97e24ccd29eb', 60.8, 0, '{"handoff_id":"h-97e24ccd29eb","specialist":"warranty","outcome":"Resolved","claims":["The warranty lasts 36 months."]}', 'dbb98845e953', 1798940602.9581218);
INSERT INTO public.events VALUES (11, 'weight', 2, 0, 'search', 'h-97e24ccd29eb', 60.8, 0, '{"handoff_id":"h-97e24ccd29eb","query":"How long is the warranty?","read":[]}', 'dbb98845e953', 1798940602.9581218);
INSERT INTO public.events VALUES (12, 'weight', 2, 0, 'card', NULL, 78.1, 0, '{"specialist":"warranty","quote":"The warranty lasts 36 months.","document":"warranty","version":"W2","section":"Warranty","uncertainty":null,"title":"Warranty","page":null,"revision":"9cc52779a349f94d66492bdc41f31d63"}', 'dbb98845e953', 1798940602.9581218);
INSERT INTO public.events VALUES (13, 'weight', 2, 0, 'decision', NULL, 78.2, 0, '{"specialist":"warranty","status":"answered","set_aside":[],"reason":null,"need":null,"why":"","hops":1}', 'dbb98845e953', 1798940602.9581218);
INSERT INTO public.events VALUES (14, 'weight', 2, NULL, 'reply', NULL, 89, 0, '{"outcome":"answered","escalation":null}', 'dbb98845e953', 1798940602.9581218);
INSERT INTO public.events VALUES (15, 'c1', NULL, NULL, 'state', NULL, NULL, 0, '{"from":"bot","to":"waiting","change":"escalate"}', NULL, 1798940603.0401385);
INSERT INTO public.events VALUES (16, 'c1', 3, 0, 'route', NULL, 10.6, 0, '{"part":0,"question":"Do you offer gift wrapping?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9973940849304199,"priority":"normal"}', 'dbb98845e953', 1798940603.0401385);
INSERT INTO public.events VALUES (17, 'c1', 3, 0, 'handoff', 'h-98b0a4481240', 10.8, 0, '{"handoff_id":"h-98b0a4481240","from":"front_desk","to":"billing","reason":"billing_question","confidence":1.0,"question":"Do you offer gift wrapping?","facts":{},"artifacts":[{"id":"a-910813e67aa8fd53","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}', 'dbb98845e953', 1798940603.0401385);
INSERT INTO public.events VALUES (18, 'c1', 3, 0, 'outcome', 'h-98b0a4481240', 49.7, 0, '{"handoff_id":"h-98b0a4481240","specialist":"billing","outcome":"Escalate","claims":[]}', 'dbb98845e953', 1798940603.0401385);
INSERT INTO public.events VALUES (19, 'c1', 3, 0, 'search', 'h-98b0a4481240', 49.8, 0, '{"handoff_id":"h-98b0a4481240","query":"Do you offer gift wrapping?","read":[["ed52959ec879295e69a206b332c8476b",0,0.027],["0f3d42e488981ffe3edd2241376a9251",1,0.009],["5a77391aaf54063495821554342946ee",0,0.004],["0f3d42e488981ffe3edd2241376a9251",2,0.003],["9cc52779a349f94d66492bdc41f31d63",0,0.002]]}', 'dbb98845e953', 1798940603.0401385);
INSERT INTO public.events VALUES (20, 'c1', 3, 0, 'decision', NULL, 50.3, 0, '{"specialist":"billing","status":"escalated","set_aside":[],"reason":"no_evidence","need":null,"why":"","hops":1}', 'dbb98845e953', 1798940603.0401385);
INSERT INTO public.events VALUES (21, 'c1', 3, NULL, 'reply', NULL, 60, 0, '{"outcome":"escalated","escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":1}}', 'dbb98845e953', 1798940603.0401385);
INSERT INTO public.events VALUES (22, 'c2', NULL, NULL, 'state', NULL, NULL, 0, '{"from":"bot","to":"waiting","change":"escalate"}', NULL, 1798940603.1359403);
INSERT INTO public.events VALUES (23, 'c2', 4, 0, 'route', NULL, 19.8, 0, '{"part":0,"question":"Can you gift wrap my order?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9695669412612915,"priority":"normal"}', 'dbb98845e953', 1798940603.1359403);
INSERT INTO public.events VALUES (24, 'c2', 4, 0, 'handoff', 'h-bfd67b2c5756', 20.1, 0, '{"handoff_id":"h-bfd67b2c5756","from":"front_desk","to":"billing","reason":"billing_question","confidence":0.97,"question":"Can you gift wrap my order?","facts":{},"artifacts":[{"id":"a-9420e40737eff2f0","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}', 'dbb98845e953', 1798940603.1359403);
INSERT INTO public.events VALUES (25, 'c2', 4, 0, 'outcome', 'h-bfd67b2c5756', 43.5, 0, '{"handoff_id":"h-bfd67b2c5756","specialist":"billing","outcome":"Escalate","claims":[]}', 'dbb98845e953', 1798940603.1359403);
INSERT INTO public.events VALUES (26, 'c2', 4, 0, 'search', 'h-bfd67b2c5756', 43.6, 0, '{"handoff_id":"h-bfd67b2c5756","query":"Can you gift wrap my order?","read":[["ed52959ec879295e69a206b332c8476b",0,0.034],["5a77391aaf54063495821554342946ee",0,0.006],["0f3d42e488981ffe3edd2241376a9251",1,0.003],["0f3d42e488981ffe3edd2241376a9251",2,0.001],["45c7793a652c05fdf2f2de16315efac0",0,0.001]]}', 'dbb98845e953', 1798940603.1359403);
INSERT INTO public.events VALUES (27, 'c2', 4, 0, 'decision', NULL, 44, 0, '{"specialist":"billing","status":"escalated","set_aside":[],"reason":"no_evidence","need":null,"why":"","hops":1}', 'dbb98845e953', 1798940603.1359403);
INSERT INTO public.events VALUES (28, 'c2', 4, NULL, 'reply', NULL, 53, 0, '{"outcome":"escalated","escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":2}}', 'dbb98845e953', 1798940603.1359403);
INSERT INTO public.events VALUES (29, 'c3', NULL, NULL, 'state', NULL, NULL, 0, '{"from":"bot","to":"waiting","change":"escalate"}', NULL, 1798940603.2099886);
INSERT INTO public.events VALUES (30, 'c3', 5, 0, 'route', NULL, 12.3, 0, '{"part":0,"question":"Is gift wrapping available?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9918385148048401,"priority":"normal"}', 'dbb98845e953', 1798940603.2099886);
INSERT INTO public.events VALUES (31, 'c3', 5, 0, 'handoff', 'h-f9b5ecf041a4', 12.5, 0, '{"handoff_id":"h-f9b5ecf041a4","from":"front_desk","to":"billing","reason":"billing_question","confidence":0.99,"question":"Is gift wrapping available?","facts":{},"artifacts":[{"id":"a-b8848e740ee1452b","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}', 'dbb98845e953', 1798940603.2099886);
INSERT INTO public.events VALUES (32, 'c3', 5, 0, 'outcome', 'h-f9b5ecf041a4', 40.7, 0, '{"handoff_id":"h-f9b5ecf041a4","specialist":"billing","outcome":"Escalate","claims":[]}', 'dbb98845e953', 1798940603.2099886);
INSERT INTO public.events VALUES (33, 'c3', 5, 0, 'search', 'h-f9b5ecf041a4', 40.8, 0, '{"handoff_id":"h-f9b5ecf041a4","query":"Is gift wrapping available?","read":[["0f3d42e488981ffe3edd2241376a9251",1,0.029],["ed52959ec879295e69a206b332c8476b",0,0.008],["5a77391aaf54063495821554342946ee",0,0.004],["45c7793a652c05fdf2f2de16315efac0",0,0.003],["0f3d42e488981ffe3edd2241376a9251",2,0.001]]}', 'dbb98845e953', 1798940603.2099886);
INSERT INTO public.events VALUES (34, 'c3', 5, 0, 'decision', NULL, 41.3, 0, '{"specialist":"billing","status":"escalated","set_aside":[],"reason":"no_evidence","need":null,"why":"","hops":1}', 'dbb98845e953', 1798940603.2099886);
INSERT INTO public.events VALUES (35, 'c3', 5, NULL, 'reply', NULL, 56, 0, '{"outcome":"escalated","escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":3}}', 'dbb98845e953', 1798940603.2099886);
INSERT INTO public.events VALUES (40, 'order', 6, 0, 'route', NULL, 13.1, 0, '{"part":0,"question":"Where is order 5001?","facts":{"products":[],"region":null,"order":"5001","purchased":null},"intent":"order_status","specialist":"billing","routed_by":"classifier","confidence":0.9961028099060059,"priority":"normal"}', 'dbb98845e953', 1798940604.1428912);
INSERT INTO public.events VALUES (41, 'order', 6, 0, 'handoff', 'h-2685ea22d55e', 13.3, 0, '{"handoff_id":"h-2685ea22d55e","from":"front_desk","to":"billing","reason":"order_status","confidence":1.0,"question":"Where is order 5001?","facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-25b6d8f22f220751","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}', 'dbb98845e953', 1798940604.1428912);
INSERT INTO public.events VALUES (42, 'order', 6, 0, 'outcome', 'h-2685ea22d55e', 13.9, 0, '{"handoff_id":"h-2685ea22d55e","specialist":"billing","outcome":"Resolved","claims":[]}', 'dbb98845e953', 1798940604.1428912);
INSERT INTO public.events VALUES (43, 'order', 6, 0, 'search', 'h-2685ea22d55e', 13.9, 0, '{"handoff_id":"h-2685ea22d55e","query":"Where is ?","read":[]}', 'dbb98845e953', 1798940604.1428912);
INSERT INTO public.events VALUES (44, 'order', 6, 0, 'card', NULL, 14.2, 0, '{"specialist":"billing","quote":"Order 5001, placed on 2026-12-24\n• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet","document":"orders","version":"current","section":"5001","uncertainty":null,"title":"","page":null,"revision":null}', 'dbb98845e953', 1798940604.1428912);
INSERT INTO public.events VALUES (45, 'order', 6, 0, 'decision', NULL, 14.2, 0, '{"specialist":"billing","status":"answered","set_aside":[],"reason":null,"need":null,"why":"","hops":1}', 'dbb98845e953', 1798940604.1428912);
INSERT INTO public.events VALUES (46, 'order', 6, NULL, 'reply', NULL, 19, 0, '{"outcome":"answered","escalation":null}', 'dbb98845e953', 1798940604.1428912);
INSERT INTO public.events VALUES (47, 'person', NULL, NULL, 'state', NULL, NULL, 0, '{"from":"bot","to":"human","change":"ask_for_person"}', NULL, 1798940604.1702945);
INSERT INTO public.events VALUES (48, 'person', 7, 0, 'route', NULL, 9.1, 0, '{"part":0,"question":"I want to talk to a person","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"human","specialist":"front_desk","routed_by":"classifier","confidence":0.9954450130462646,"priority":"normal"}', 'dbb98845e953', 1798940604.1702945);
INSERT INTO public.events VALUES (49, 'person', 7, 0, 'decision', NULL, 9.3, 0, '{"specialist":"front_desk","status":"escalated","set_aside":[],"reason":"asked_for_human","need":null,"why":"","hops":0}', 'dbb98845e953', 1798940604.1702945);
INSERT INTO public.events VALUES (50, 'person', 7, NULL, 'reply', NULL, 19, 0, '{"outcome":"escalated","escalation":{"reason":"asked_for_human","reasons":["asked_for_human"],"ticket":4}}', 'dbb98845e953', 1798940604.1702945);
INSERT INTO public.events VALUES (36, 'c1', NULL, NULL, 'state', NULL, NULL, 0, '{"from":"waiting","to":"human","change":"take_over"}', NULL, 1798940603.2348907);
INSERT INTO public.events VALUES (37, 'c1', NULL, NULL, 'staff', NULL, NULL, 0, '{"action":"agent_reply","agent":"kim"}', NULL, 1798940603.2348907);
INSERT INTO public.events VALUES (51, 'person', NULL, NULL, 'staff', NULL, NULL, 0, '{"action":"agent_reply","agent":"kim"}', NULL, 1798940604.1848512);
INSERT INTO public.events VALUES (38, 'c1', NULL, NULL, 'state', NULL, NULL, 0, '{"from":"human","to":"resolved","change":"resolve"}', NULL, 1798940603.2513583);
INSERT INTO public.events VALUES (39, 'c1', NULL, NULL, 'staff', NULL, NULL, 0, '{"action":"resolve","agent":"kim"}', NULL, 1798940603.2513583);
INSERT INTO public.events VALUES (52, 'paid', NULL, NULL, 'proposal', NULL, NULL, 0, '{"action":"proposed","proposal":1,"agent":null}', NULL, 1798940604.263505);
INSERT INTO public.events VALUES (53, 'paid', NULL, NULL, 'state', NULL, NULL, 0, '{"from":"bot","to":"waiting","change":"escalate"}', NULL, 1798940604.263505);
INSERT INTO public.events VALUES (54, 'paid', 8, 0, 'route', NULL, 15.3, 0, '{"part":0,"question":"Please refund order 5001","facts":{"products":[],"region":null,"order":"5001","purchased":null},"intent":"refund","specialist":"billing","routed_by":"classifier","confidence":0.9974408149719238,"priority":"normal"}', 'dbb98845e953', 1798940604.263505);
INSERT INTO public.events VALUES (55, 'paid', 8, 0, 'handoff', 'h-1cf60aaa69e2', 15.6, 0, '{"handoff_id":"h-1cf60aaa69e2","from":"front_desk","to":"billing","reason":"refund","confidence":1.0,"question":"Please refund order 5001","facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-bbeee2d99591a617","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}', 'dbb98845e953', 1798940604.263505);
INSERT INTO public.events VALUES (56, 'paid', 8, 0, 'outcome', 'h-1cf60aaa69e2', 55.2, 0, '{"handoff_id":"h-1cf60aaa69e2","specialist":"billing","outcome":"Escalate","claims":[]}', 'dbb98845e953', 1798940604.263505);
INSERT INTO public.events VALUES (57, 'paid', 8, 0, 'search', 'h-1cf60aaa69e2', 55.2, 0, '{"handoff_id":"h-1cf60aaa69e2","query":"Please refund","read":[]}', 'dbb98845e953', 1798940604.263505);
INSERT INTO public.events VALUES (58, 'paid', 8, 0, 'decision', NULL, 55.7, 0, '{"specialist":"billing","status":"escalated","set_aside":[],"reason":"approval","need":null,"why":"","hops":1}', 'dbb98845e953', 1798940604.263505);
INSERT INTO public.events VALUES (59, 'paid', 8, NULL, 'reply', NULL, 60, 0, '{"outcome":"escalated","escalation":{"reason":"approval","reasons":["approval"],"ticket":5}}', 'dbb98845e953', 1798940604.263505);
INSERT INTO public.events VALUES (60, 'paid', NULL, NULL, 'proposal', NULL, NULL, 0, '{"action":"approved","proposal":1,"agent":"kim"}', NULL, 1798940604.3932734);
INSERT INTO public.events VALUES (61, 'paid', NULL, NULL, 'proposal', NULL, NULL, 0, '{"action":"paid","proposal":1,"agent":null}', NULL, 1798940604.6362164);
INSERT INTO public.events VALUES (62, 'waiting', NULL, NULL, 'proposal', NULL, NULL, 0, '{"action":"proposed","proposal":2,"agent":null}', NULL, 1798940604.9904256);
INSERT INTO public.events VALUES (63, 'waiting', NULL, NULL, 'state', NULL, NULL, 0, '{"from":"bot","to":"waiting","change":"escalate"}', NULL, 1798940604.9904256);
INSERT INTO public.events VALUES (64, 'waiting', 9, 0, 'route', NULL, 33.4, 0, '{"part":0,"question":"Please refund order 5002","facts":{"products":[],"region":null,"order":"5002","purchased":null},"intent":"refund","specialist":"billing","routed_by":"classifier","confidence":0.9974408149719238,"priority":"normal"}', 'dbb98845e953', 1798940604.9904256);
INSERT INTO public.events VALUES (65, 'waiting', 9, 0, 'handoff', 'h-314714671e3a', 35.4, 0, '{"handoff_id":"h-314714671e3a","from":"front_desk","to":"billing","reason":"refund","confidence":1.0,"question":"Please refund order 5002","facts":{"region":"US","order":"5002","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-e8d2ead3a9f720c5","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}', 'dbb98845e953', 1798940604.9904256);
INSERT INTO public.events VALUES (66, 'waiting', 9, 0, 'outcome', 'h-314714671e3a', 159.4, 0, '{"handoff_id":"h-314714671e3a","specialist":"billing","outcome":"Escalate","claims":[]}', 'dbb98845e953', 1798940604.9904256);
INSERT INTO public.events VALUES (67, 'waiting', 9, 0, 'search', 'h-314714671e3a', 159.5, 0, '{"handoff_id":"h-314714671e3a","query":"Please refund","read":[]}', 'dbb98845e953', 1798940604.9904256);
INSERT INTO public.events VALUES (68, 'waiting', 9, 0, 'decision', NULL, 159.7, 0, '{"specialist":"billing","status":"escalated","set_aside":[],"reason":"approval","need":null,"why":"","hops":1}', 'dbb98845e953', 1798940604.9904256);
INSERT INTO public.events VALUES (69, 'waiting', 9, NULL, 'reply', NULL, 195, 0, '{"outcome":"escalated","escalation":{"reason":"approval","reasons":["approval"],"ticket":6}}', 'dbb98845e953', 1798940604.9904256);


--
-- Data for Name: facts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.facts VALUES (1, 'weight', 1, 0, 'Question', '["classifier",["product"],"answered",null,false,[]]', 'api', 'en', 'product', 0, 0, 1798940602.815873, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (2, 'weight', 1, 0, 'Latency', '["specialists",50.0]', 'api', 'en', 'product', 46.39999999999999, 0, 1798940602.815873, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (3, 'weight', 1, 0, 'Latency', '["checks",5.0]', 'api', 'en', 'product', 4.900000000000006, 0, 1798940602.815873, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (4, 'weight', 1, NULL, 'FirstReply', '["answered"]', 'api', 'en', 'product', 0, 0, 1798940602.815873, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (5, 'weight', 1, NULL, 'Latency', '["reply",150.0]', 'api', 'en', 'product', 102, 0, 1798940602.815873, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (6, 'weight', 1, NULL, 'Latency', '["routing",20.0]', 'api', 'en', 'product', 19.7, 0, 1798940602.815873, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (7, 'weight', 1, NULL, 'Visit', '["assumed","product"]', 'api', 'en', 'product', 0, 0, 1798940602.815873, 1798940602.9581218, '2027-01-03');
INSERT INTO public.facts VALUES (8, 'weight', 2, 0, 'Question', '["classifier",["warranty"],"answered",null,false,[]]', 'api', 'en', 'warranty', 0, 0, 1798940602.9581218, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (9, 'weight', 2, 0, 'Latency', '["specialists",70.0]', 'api', 'en', 'warranty', 50.5, 0, 1798940602.9581218, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (10, 'weight', 2, 0, 'Latency', '["checks",20.0]', 'api', 'en', 'warranty', 17.400000000000006, 0, 1798940602.9581218, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (11, 'weight', 2, NULL, 'FirstReply', '["answered"]', 'api', 'en', 'warranty', 0, 0, 1798940602.9581218, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (12, 'weight', 2, NULL, 'Latency', '["reply",100.0]', 'api', 'en', 'warranty', 89, 0, 1798940602.9581218, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (13, 'weight', 2, NULL, 'Latency', '["routing",15.0]', 'api', 'en', 'warranty', 10.3, 0, 1798940602.9581218, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (14, 'c1', 3, 0, 'Question', '["classifier",["billing"],"escalated","no_evidence",false,[]]', 'api', 'en', 'billing', 0, 0, 1798940603.0401385, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (15, 'c1', 3, 0, 'Latency', '["specialists",50.0]', 'api', 'en', 'billing', 39.1, 0, 1798940603.0401385, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (16, 'c1', 3, 0, 'Latency', '["checks",1.0]', 'api', 'en', 'billing', 0.5999999999999943, 0, 1798940603.0401385, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (17, 'c1', 3, NULL, 'FirstReply', '["escalated"]', 'api', 'en', 'billing', 0, 0, 1798940603.0401385, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (18, 'c1', 3, NULL, 'Latency', '["reply",70.0]', 'api', 'en', 'billing', 60, 0, 1798940603.0401385, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (19, 'c1', 3, NULL, 'Latency', '["routing",15.0]', 'api', 'en', 'billing', 10.6, 0, 1798940603.0401385, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (22, 'c2', 4, 0, 'Question', '["classifier",["billing"],"escalated","no_evidence",false,[]]', 'api', 'en', 'billing', 0, 0, 1798940603.1359403, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (23, 'c2', 4, 0, 'Latency', '["specialists",30.0]', 'api', 'en', 'billing', 23.7, 0, 1798940603.1359403, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (24, 'c2', 4, 0, 'Latency', '["checks",1.0]', 'api', 'en', 'billing', 0.5, 0, 1798940603.1359403, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (25, 'c2', 4, NULL, 'FirstReply', '["escalated"]', 'api', 'en', 'billing', 0, 0, 1798940603.1359403, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (26, 'c2', 4, NULL, 'Latency', '["reply",70.0]', 'api', 'en', 'billing', 53, 0, 1798940603.1359403, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (27, 'c2', 4, NULL, 'Latency', '["routing",20.0]', 'api', 'en', 'billing', 19.8, 0, 1798940603.1359403, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (28, 'c2', 4, 2, 'Ticket', '["no_evidence",null]', 'api', 'en', 'billing', 0, 0, 1798940603.1359403, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (29, 'c2', 4, NULL, 'Visit', '["staff","billing"]', 'api', 'en', 'billing', 0, 0, 1798940603.1359403, 1798940603.1359403, '2027-01-03');
INSERT INTO public.facts VALUES (30, 'c3', 5, 0, 'Question', '["classifier",["billing"],"escalated","no_evidence",false,[]]', 'api', 'en', 'billing', 0, 0, 1798940603.2099886, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (31, 'c3', 5, 0, 'Latency', '["specialists",30.0]', 'api', 'en', 'billing', 28.400000000000002, 0, 1798940603.2099886, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (32, 'c3', 5, 0, 'Latency', '["checks",1.0]', 'api', 'en', 'billing', 0.5999999999999943, 0, 1798940603.2099886, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (33, 'c3', 5, NULL, 'FirstReply', '["escalated"]', 'api', 'en', 'billing', 0, 0, 1798940603.2099886, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (34, 'c3', 5, NULL, 'Latency', '["reply",70.0]', 'api', 'en', 'billing', 56, 0, 1798940603.2099886, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (35, 'c3', 5, NULL, 'Latency', '["routing",15.0]', 'api', 'en', 'billing', 12.3, 0, 1798940603.2099886, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (36, 'c3', 5, 3, 'Ticket', '["no_evidence",null]', 'api', 'en', 'billing', 0, 0, 1798940603.2099886, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (37, 'c3', 5, NULL, 'Visit', '["staff","billing"]', 'api', 'en', 'billing', 0, 0, 1798940603.2099886, 1798940603.2099886, '2027-01-03');
INSERT INTO public.facts VALUES (21, 'c1', 3, NULL, 'Visit', '["staff","billing"]', 'api', 'en', 'billing', 0, 0, 1798940603.0401385, 1798940603.2348907, '2027-01-03');
INSERT INTO public.facts VALUES (38, 'c1', 3, 1, 'Ticket', '["no_evidence",1.0]', 'api', 'en', 'billing', 0.19475221633911133, 0, 1798940603.0401385, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (39, 'order', 6, 0, 'Question', '["classifier",["billing"],"answered",null,false,[]]', 'api', 'en', 'billing', 0, 0, 1798940604.1428912, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (40, 'order', 6, 0, 'Latency', '["specialists",1.0]', 'api', 'en', 'billing', 0.8000000000000007, 0, 1798940604.1428912, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (41, 'order', 6, 0, 'Latency', '["checks",1.0]', 'api', 'en', 'billing', 0.29999999999999893, 0, 1798940604.1428912, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (42, 'order', 6, NULL, 'FirstReply', '["answered"]', 'api', 'en', 'billing', 0, 0, 1798940604.1428912, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (43, 'order', 6, NULL, 'Latency', '["reply",20.0]', 'api', 'en', 'billing', 19, 0, 1798940604.1428912, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (44, 'order', 6, NULL, 'Latency', '["routing",15.0]', 'api', 'en', 'billing', 13.1, 0, 1798940604.1428912, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (45, 'order', 6, NULL, 'Visit', '["assumed","billing"]', 'api', 'en', 'billing', 0, 0, 1798940604.1428912, 1798940604.1428912, '2027-01-03');
INSERT INTO public.facts VALUES (46, 'person', 7, 0, 'Question', '["classifier",[],"escalated","asked_for_human",false,[]]', 'api', 'en', 'front_desk', 0, 0, 1798940604.1702945, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (47, 'person', 7, NULL, 'FirstReply', '["escalated"]', 'api', 'en', 'front_desk', 0, 0, 1798940604.1702945, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (48, 'person', 7, NULL, 'Latency', '["reply",20.0]', 'api', 'en', 'front_desk', 19, 0, 1798940604.1702945, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (49, 'person', 7, NULL, 'Latency', '["routing",10.0]', 'api', 'en', 'front_desk', 9.1, 0, 1798940604.1702945, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (51, 'person', 7, NULL, 'Visit', '["staff","front_desk"]', 'api', 'en', 'front_desk', 0, 0, 1798940604.1702945, 1798940604.1848512, '2027-01-03');
INSERT INTO public.facts VALUES (52, 'person', 7, 4, 'Ticket', '["asked_for_human",1.0]', 'api', 'en', 'front_desk', 0.014556646347045898, 0, 1798940604.1702945, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (53, 'paid', 8, 0, 'Question', '["classifier",["billing"],"escalated","approval",false,[]]', 'api', 'en', 'billing', 0, 0, 1798940604.263505, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (54, 'paid', 8, 0, 'Latency', '["specialists",50.0]', 'api', 'en', 'billing', 39.900000000000006, 0, 1798940604.263505, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (55, 'paid', 8, 0, 'Latency', '["checks",1.0]', 'api', 'en', 'billing', 0.5, 0, 1798940604.263505, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (56, 'paid', 8, NULL, 'FirstReply', '["escalated"]', 'api', 'en', 'billing', 0, 0, 1798940604.263505, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (57, 'paid', 8, NULL, 'Latency', '["reply",70.0]', 'api', 'en', 'billing', 60, 0, 1798940604.263505, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (58, 'paid', 8, NULL, 'Latency', '["routing",20.0]', 'api', 'en', 'billing', 15.3, 0, 1798940604.263505, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (59, 'paid', 8, 5, 'Ticket', '["approval",null]', 'api', 'en', 'billing', 0, 0, 1798940604.263505, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (60, 'paid', 8, NULL, 'Visit', '["staff","billing"]', 'api', 'en', 'billing', 0, 0, 1798940604.263505, 1798940604.263505, '2027-01-03');
INSERT INTO public.facts VALUES (61, 'waiting', 9, 0, 'Question', '["classifier",["billing"],"escalated","approval",false,[]]', 'api', 'en', 'billing', 0, 0, 1798940604.9904256, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (62, 'waiting', 9, 0, 'Latency', '["specialists",150.0]', 'api', 'en', 'billing', 126, 0, 1798940604.9904256, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (63, 'waiting', 9, 0, 'Latency', '["checks",1.0]', 'api', 'en', 'billing', 0.29999999999998295, 0, 1798940604.9904256, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (64, 'waiting', 9, NULL, 'FirstReply', '["escalated"]', 'api', 'en', 'billing', 0, 0, 1798940604.9904256, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (65, 'waiting', 9, NULL, 'Latency', '["reply",200.0]', 'api', 'en', 'billing', 195, 0, 1798940604.9904256, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (66, 'waiting', 9, NULL, 'Latency', '["routing",50.0]', 'api', 'en', 'billing', 33.4, 0, 1798940604.9904256, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (67, 'waiting', 9, 6, 'Ticket', '["approval",null]', 'api', 'en', 'billing', 0, 0, 1798940604.9904256, NULL, '2027-01-03');
INSERT INTO public.facts VALUES (68, 'waiting', 9, NULL, 'Visit', '["staff","billing"]', 'api', 'en', 'billing', 0, 0, 1798940604.9904256, 1798940604.9904256, '2027-01-03');


--
-- Data for Name: fallbacks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: files; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: generations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.generations VALUES (1, '7ab4f8d289ec262d5a8db148b8d7b43d', '["167a629e5e25101b6f8c4913c9972669","ed52959ec879295e69a206b332c8476b","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","4bf17453849a196e18e6849ab553387d"]', 1798940594.4101727, '{"settings":"ba157f602f85cdfb21ae903780207606","orders":"49233e4b9f08cad01fbc955585b8529d","examples":"512f64b7e25e4a887efce51514cf392e","phrases":"997de2e5b32971462652b6415afcdbbb"}');
INSERT INTO public.generations VALUES (2, '2bbe060efc6bf084eb48289f6ce8fe17', '["2317434fc5acef6e65516cc87bd976dd","ed52959ec879295e69a206b332c8476b","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","4bf17453849a196e18e6849ab553387d"]', 1798940602.3661447, '{"settings":"ba157f602f85cdfb21ae903780207606","orders":"49233e4b9f08cad01fbc955585b8529d","examples":"512f64b7e25e4a887efce51514cf392e","phrases":"997de2e5b32971462652b6415afcdbbb"}');
INSERT INTO public.generations VALUES (3, '8c8db33c05da0e4f18e0b8f86a1159ce', '["5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","4bf17453849a196e18e6849ab553387d"]', 1798940602.525207, '{"settings":"ba157f602f85cdfb21ae903780207606","orders":"49233e4b9f08cad01fbc955585b8529d","examples":"512f64b7e25e4a887efce51514cf392e","phrases":"997de2e5b32971462652b6415afcdbbb"}');
INSERT INTO public.generations VALUES (4, '5d32c34c0de26c50bcfa56baa0dea010', '["5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","9cc52779a349f94d66492bdc41f31d63"]', 1798940602.5523276, '{"settings":"ba157f602f85cdfb21ae903780207606","orders":"49233e4b9f08cad01fbc955585b8529d","examples":"512f64b7e25e4a887efce51514cf392e","phrases":"997de2e5b32971462652b6415afcdbbb"}');
INSERT INTO public.generations VALUES (5, 'd853d317b79e83a5cd91a9f5738ec6c7', '["5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","45c7793a652c05fdf2f2de16315efac0","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","9cc52779a349f94d66492bdc41f31d63"]', 1798940602.6590874, '{"settings":"ba157f602f85cdfb21ae903780207606","orders":"49233e4b9f08cad01fbc955585b8529d","examples":"512f64b7e25e4a887efce51514cf392e","phrases":"997de2e5b32971462652b6415afcdbbb"}');
INSERT INTO public.generations VALUES (6, '4641bc3109276af18320294e38a09da2', '["5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","45c7793a652c05fdf2f2de16315efac0","0f3d42e488981ffe3edd2241376a9251","9cc52779a349f94d66492bdc41f31d63"]', 1798940602.853534, '{"settings":"ba157f602f85cdfb21ae903780207606","orders":"49233e4b9f08cad01fbc955585b8529d","examples":"512f64b7e25e4a887efce51514cf392e","phrases":"997de2e5b32971462652b6415afcdbbb"}');
INSERT INTO public.generations VALUES (7, 'c2e113a982a8f74a36fec013bb2e3168', '["2f1ec16a2e135feeae11058181dce18c","5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","45c7793a652c05fdf2f2de16315efac0","0f3d42e488981ffe3edd2241376a9251","9cc52779a349f94d66492bdc41f31d63"]', 1798940604.0925221, '{"settings":"ba157f602f85cdfb21ae903780207606","orders":"49233e4b9f08cad01fbc955585b8529d","examples":"512f64b7e25e4a887efce51514cf392e","phrases":"997de2e5b32971462652b6415afcdbbb"}');


--
-- Data for Name: holdings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.holdings VALUES ('ed52959ec879295e69a206b332c8476b', 'returns', 'billing/returns.md', true, false, false, true, NULL, NULL, NULL, NULL);
INSERT INTO public.holdings VALUES ('0f3d42e488981ffe3edd2241376a9251', 'l1-manual', 'product/l1-manual.md', true, false, false, true, NULL, NULL, NULL, NULL);
INSERT INTO public.holdings VALUES ('167a629e5e25101b6f8c4913c9972669', 'payment', 'billing/payment.md', false, true, false, false, 0, '2317434fc5acef6e65516cc87bd976dd', '\x2d2d2d0a6b696e643a20706f6c6963790a76657273696f6e3a2042310a2d2d2d0a23205061796d656e7420616e642064656c69766572790a0a2323205761797320746f207061790a0a5765206163636570742063726564697420636172647320616e642050617950616c2e0a0a23232044656c69766572790a0a5374616e646172642064656c69766572792074616b6573203420776f726b696e6720646179732e0a', NULL);
INSERT INTO public.holdings VALUES ('2317434fc5acef6e65516cc87bd976dd', 'payment', 'billing/payment.md', false, false, false, false, 1, NULL, '\x2d2d2d0a6b696e643a20706f6c6963790a76657273696f6e3a2042320a2d2d2d0a23205061796d656e7420616e642064656c69766572790a0a5374616e646172642064656c69766572792074616b6573203520776f726b696e6720646179732e0a', NULL);
INSERT INTO public.holdings VALUES ('5a77391aaf54063495821554342946ee', 'payment', 'billing/payment.md', true, false, false, true, NULL, NULL, NULL, NULL);
INSERT INTO public.holdings VALUES ('4bf17453849a196e18e6849ab553387d', 'warranty', 'warranty/warranty.md', false, true, false, false, 0, '9cc52779a349f94d66492bdc41f31d63', '\x2d2d2d0a6b696e643a20706f6c6963790a76657273696f6e3a2057310a2d2d2d0a232057617272616e74790a0a23232057617272616e747920706572696f640a0a5468652077617272616e7479206c61737473203234206d6f6e7468732066726f6d207468652064617465206f662070757263686173652e0a', NULL);
INSERT INTO public.holdings VALUES ('9cc52779a349f94d66492bdc41f31d63', 'warranty', 'warranty/warranty.md', true, true, false, true, 1, NULL, '\x2d2d2d0a6b696e643a20706f6c6963790a76657273696f6e3a2057320a2d2d2d0a232057617272616e74790a0a5468652077617272616e7479206c61737473203336206d6f6e7468732e0a', NULL);
INSERT INTO public.holdings VALUES ('45c7793a652c05fdf2f2de16315efac0', 'bulbs', 'product/bulbs.md', false, true, false, true, 1, NULL, '\x2d2d2d0a76657273696f6e3a2055310a2d2d2d0a232042756c62730a0a4576657279206c616d702074616b657320616e204532372062756c622e0a', NULL);
INSERT INTO public.holdings VALUES ('eb0fddc5158144524b5ec53e743ce0b9', 'f2-manual', 'product/f2-manual.md', true, false, true, false, NULL, NULL, NULL, NULL);
INSERT INTO public.holdings VALUES ('2f1ec16a2e135feeae11058181dce18c', 'article-dbe18a09', 'billing/article-dbe18a09.md', false, true, false, true, 1, NULL, '\x2d2d2d0a646f63756d656e743a2061727469636c652d64626531386130390a76657273696f6e3a2027323032372d30312d3033270a7469746c653a20446f20796f75206f666665722067696674207772617070696e673f0a6566666563746976655f66726f6d3a2027323032372d30312d3033270a6c616e67756167653a20656e0a2d2d2d0a0a232049732067696674207772617070696e6720617661696c61626c653f2043616e20796f7520676966742077726170206d79206f726465723f0a0a232320446f20796f75206f666665722067696674207772617070696e673f0a0a57652067696674207772617020616e79206c616d7020666f722024352e205469636b20746865206769667420626f7820617420636865636b6f75742e0a', NULL);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES (1, 'weight', 1, '{"today":"2027-01-15"}', 0, 1798940602.7134101, 1798940602.815873, 1, 'vm-13536-d31f6fd1');
INSERT INTO public.inbox VALUES (2, 'weight', 3, '{"today":"2027-01-15"}', 0, 1798940602.8690658, 1798940602.9581218, 2, 'vm-13536-d31f6fd1');
INSERT INTO public.inbox VALUES (3, 'c1', 5, '{}', 0, 1798940602.9803355, 1798940603.0401385, 3, 'vm-13536-d31f6fd1');
INSERT INTO public.inbox VALUES (4, 'c2', 7, '{}', 0, 1798940603.0826387, 1798940603.1359403, 4, 'vm-13536-d31f6fd1');
INSERT INTO public.inbox VALUES (5, 'c3', 9, '{}', 0, 1798940603.1542075, 1798940603.2099886, 5, 'vm-13536-d31f6fd1');
INSERT INTO public.inbox VALUES (6, 'order', 12, '{"today":"2027-01-15"}', 0, 1798940604.123753, 1798940604.1428912, 6, 'vm-13536-d31f6fd1');
INSERT INTO public.inbox VALUES (7, 'person', 14, '{"today":"2027-01-15"}', 0, 1798940604.1517398, 1798940604.1702945, 7, 'vm-13536-d31f6fd1');
INSERT INTO public.inbox VALUES (8, 'paid', 17, '{}', 0, 1798940604.203136, 1798940604.263505, 8, 'vm-13536-d31f6fd1');
INSERT INTO public.inbox VALUES (9, 'waiting', 21, '{}', 0, 1798940604.795276, 1798940604.9904256, 9, 'vm-13536-d31f6fd1');


--
-- Data for Name: late_parts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: llm_spending; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES (1, 'weight', NULL, 'customer', 'How much does the F2 weigh?', NULL, 1798940602.7134101, 'text', NULL, NULL, NULL);
INSERT INTO public.messages VALUES (2, 'weight', NULL, 'bot', '“The F2 weighs 7 kg.”
Source: F2 manual (M2), Weight', 1, 1798940602.815873, 'text', NULL, NULL, '[{"document":"f2-manual","title":"F2 manual","version":"M2","section":"Weight","page":null,"quote":"The F2 weighs 7 kg.","line":"Source: F2 manual (M2), Weight"}]');
INSERT INTO public.messages VALUES (3, 'weight', NULL, 'customer', 'How long is the warranty?', NULL, 1798940602.8690658, 'text', NULL, NULL, NULL);
INSERT INTO public.messages VALUES (4, 'weight', NULL, 'bot', '“The warranty lasts 36 months.”
Source: Warranty (W2)', 2, 1798940602.9581218, 'text', NULL, NULL, '[{"document":"warranty","title":"Warranty","version":"W2","section":"Warranty","page":null,"quote":"The warranty lasts 36 months.","line":"Source: Warranty (W2)"}]');
INSERT INTO public.messages VALUES (5, 'c1', NULL, 'customer', 'Do you offer gift wrapping?', NULL, 1798940602.9803355, 'text', NULL, NULL, NULL);
INSERT INTO public.messages VALUES (6, 'c1', NULL, 'bot', 'I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 1). A person will reply here.', 3, 1798940603.0401385, 'text', NULL, NULL, '[]');
INSERT INTO public.messages VALUES (7, 'c2', NULL, 'customer', 'Can you gift wrap my order?', NULL, 1798940603.0826387, 'text', NULL, NULL, NULL);
INSERT INTO public.messages VALUES (8, 'c2', NULL, 'bot', 'I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 2). A person will reply here.', 4, 1798940603.1359403, 'text', NULL, NULL, '[]');
INSERT INTO public.messages VALUES (9, 'c3', NULL, 'customer', 'Is gift wrapping available?', NULL, 1798940603.1542075, 'text', NULL, NULL, NULL);
INSERT INTO public.messages VALUES (10, 'c3', NULL, 'bot', 'I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 3). A person will reply here.', 5, 1798940603.2099886, 'text', NULL, NULL, '[]');
INSERT INTO public.messages VALUES (11, 'c1', NULL, 'agent', 'Hi Ann, thanks for asking! We gift wrap any lamp for $5. Tick the gift box at checkout. Best regards, Kim', NULL, 1798940603.2348907, 'text', 'kim', NULL, '[]');
INSERT INTO public.messages VALUES (12, 'order', NULL, 'customer', 'Where is order 5001?', NULL, 1798940604.123753, 'text', NULL, NULL, NULL);
INSERT INTO public.messages VALUES (13, 'order', NULL, 'bot', 'Order 5001, placed on 2026-12-24
• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet', 6, 1798940604.1428912, 'text', NULL, NULL, '[]');
INSERT INTO public.messages VALUES (14, 'person', NULL, 'customer', 'I want to talk to a person', NULL, 1798940604.1517398, 'text', NULL, NULL, NULL);
INSERT INTO public.messages VALUES (15, 'person', NULL, 'bot', 'Of course. I''ve passed this to our team (ticket 4). A person will reply here.', 7, 1798940604.1702945, 'text', NULL, NULL, '[]');
INSERT INTO public.messages VALUES (16, 'person', NULL, 'agent', 'Kim here. 请稍等。', NULL, 1798940604.1848512, 'text', 'kim', NULL, '[]');
INSERT INTO public.messages VALUES (17, 'paid', NULL, 'customer', 'Please refund order 5001', NULL, 1798940604.203136, 'text', NULL, NULL, NULL);
INSERT INTO public.messages VALUES (18, 'paid', NULL, 'bot', 'I''ve noted your request for order 5001. A member of staff has to decide on it. I''ve passed this to our team (ticket 5). A person will reply here.', 8, 1798940604.263505, 'text', NULL, NULL, '[]');
INSERT INTO public.messages VALUES (19, 'paid', NULL, 'bot', 'Your refund of 49.90 EUR for order 5001 has been approved. I''ll write again once it has been paid.', NULL, 1798940604.3932734, 'decision', NULL, NULL, '[]');
INSERT INTO public.messages VALUES (20, 'paid', NULL, 'bot', 'We have paid your refund of 49.90 EUR for order 5001.', NULL, 1798940604.6362164, 'decision', NULL, NULL, '[]');
INSERT INTO public.messages VALUES (21, 'waiting', NULL, 'customer', 'Please refund order 5002', NULL, 1798940604.795276, 'text', NULL, NULL, NULL);
INSERT INTO public.messages VALUES (22, 'waiting', NULL, 'bot', 'I''ve noted your request for order 5002. A member of staff has to decide on it. I''ve passed this to our team (ticket 6). A person will reply here.', 9, 1798940604.9904256, 'text', NULL, NULL, '[]');


--
-- Data for Name: notes; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.outbox VALUES (1, 'weight', 2, 'sent', 1798940602.815873, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (2, 'weight', 4, 'sent', 1798940602.9581218, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (3, 'c1', 6, 'sent', 1798940603.0401385, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (4, 'c2', 8, 'sent', 1798940603.1359403, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (5, 'c3', 10, 'sent', 1798940603.2099886, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (6, 'c1', 11, 'sent', 1798940603.2348907, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (7, 'order', 13, 'sent', 1798940604.1428912, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (8, 'person', 15, 'sent', 1798940604.1702945, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (9, 'person', 16, 'sent', 1798940604.1848512, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (10, 'paid', 18, 'sent', 1798940604.263505, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (11, 'paid', 19, 'sent', 1798940604.3932734, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (12, 'paid', 20, 'sent', 1798940604.6362164, 0, 0, NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (13, 'waiting', 22, 'sent', 1798940604.9904256, 0, 0, NULL, NULL, NULL);


--
-- Data for Name: outputs; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: processes; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: proposals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.proposals VALUES (1, 5, 'refund', '5001', 'ann', '{"kind":"refund","order":"5001","purchased_at":"2026-12-24","items":[{"product":"L1","amount":"49.90","currency":"EUR","status":"shipped","tracking":"","delivered_at":null}],"cover":[]}', 'paid', 1798940604.263505, 'paid', 'p-f5f2c66958e90eaafa289c26b6083902', 'kim', 'agreed by phone', '49.90', 'EUR', NULL, 'RF-1', '{"opinions":[{"check":"owner","verdict":"agrees","reason":"Order 5001 belongs to the signed-in customer."},{"check":"policy","verdict":"agrees","reason":"Returns (R1) was in force on the day of purchase, 2026-12-24."},{"check":"window","verdict":"agrees","reason":"Asked on 2027-01-03; the period runs until 2027-01-23."},{"check":"amount","verdict":"agrees","reason":"49.90 EUR is what the order book has for these items."},{"check":"duplicate","verdict":"agrees","reason":"There is no other refund or claim for these items."}]}', 1798940604.3932734, 1798940624.608538, 1);
INSERT INTO public.proposals VALUES (2, 6, 'refund', '5002', 'bob', '{"kind":"refund","order":"5002","purchased_at":"2026-12-24","items":[{"product":"F2","amount":"120.00","currency":"USD","status":"shipped","tracking":"","delivered_at":null},{"product":"L1","amount":"55.10","currency":"USD","status":"shipped","tracking":"","delivered_at":null}],"cover":[]}', 'proposed', 1798940604.9904256, 'waiting', 'p-ed3bc261907c61a0cc86d5a143905574', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0);


--
-- Data for Name: refits; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: revisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.revisions VALUES ('167a629e5e25101b6f8c4913c9972669', 'payment', 'B1', '{"id":"167a629e5e25101b6f8c4913c9972669","path":"billing/payment.md","document":"payment","version":"B1","title":"Payment and delivery","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Payment and delivery","Ways to pay"],"text":"We accept credit cards and PayPal.","kind":"paragraph","page":null,"quotable":true},{"headings":["Payment and delivery","Delivery"],"text":"Standard delivery takes 4 working days.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940594.4101727);
INSERT INTO public.revisions VALUES ('ed52959ec879295e69a206b332c8476b', 'returns', 'R1', '{"id":"ed52959ec879295e69a206b332c8476b","path":"billing/returns.md","document":"returns","version":"R1","title":"Returns","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Returns","Return window"],"text":"You may return any product for a refund within 30 days of purchase.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940594.4101727);
INSERT INTO public.revisions VALUES ('eb0fddc5158144524b5ec53e743ce0b9', 'f2-manual', 'M2', '{"id":"eb0fddc5158144524b5ec53e743ce0b9","path":"product/f2-manual.md","document":"f2-manual","version":"M2","title":"F2 manual","kind":"manual","products":["F2"],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["F2 manual","Weight"],"text":"The F2 weighs 7 kg.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940594.4101727);
INSERT INTO public.revisions VALUES ('0f3d42e488981ffe3edd2241376a9251', 'l1-manual', 'M1', '{"id":"0f3d42e488981ffe3edd2241376a9251","path":"product/l1-manual.md","document":"l1-manual","version":"M1","title":"L1 manual","kind":"manual","products":["L1"],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["L1 manual","Weight"],"text":"The L1 weighs 2 kg.","kind":"paragraph","page":null,"quotable":true},{"headings":["L1 manual","Cable"],"text":"The power cable is 180 cm long.","kind":"paragraph","page":null,"quotable":true},{"headings":["L1 manual","Outdoor use"],"text":"Do not use the lamp outdoors.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940594.4101727);
INSERT INTO public.revisions VALUES ('4bf17453849a196e18e6849ab553387d', 'warranty', 'W1', '{"id":"4bf17453849a196e18e6849ab553387d","path":"warranty/warranty.md","document":"warranty","version":"W1","title":"Warranty","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Warranty","Warranty period"],"text":"The warranty lasts 24 months from the date of purchase.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940594.4101727);
INSERT INTO public.revisions VALUES ('2317434fc5acef6e65516cc87bd976dd', 'payment', 'B2', '{"id":"2317434fc5acef6e65516cc87bd976dd","path":"billing/payment.md","document":"payment","version":"B2","title":"Payment and delivery","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Payment and delivery"],"text":"Standard delivery takes 5 working days.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940602.3661447);
INSERT INTO public.revisions VALUES ('5a77391aaf54063495821554342946ee', 'payment', 'B3', '{"id":"5a77391aaf54063495821554342946ee","path":"billing/payment.md","document":"payment","version":"B3","title":"Payment and delivery","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Payment and delivery"],"text":"Standard delivery takes 6 working days.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940602.525207);
INSERT INTO public.revisions VALUES ('9cc52779a349f94d66492bdc41f31d63', 'warranty', 'W2', '{"id":"9cc52779a349f94d66492bdc41f31d63","path":"warranty/warranty.md","document":"warranty","version":"W2","title":"Warranty","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Warranty"],"text":"The warranty lasts 36 months.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940602.5523276);
INSERT INTO public.revisions VALUES ('45c7793a652c05fdf2f2de16315efac0', 'bulbs', 'U1', '{"id":"45c7793a652c05fdf2f2de16315efac0","path":"product/bulbs.md","document":"bulbs","version":"U1","title":"Bulbs","kind":"faq","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Bulbs"],"text":"Every lamp takes an E27 bulb.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940602.6590874);
INSERT INTO public.revisions VALUES ('2f1ec16a2e135feeae11058181dce18c', 'article-dbe18a09', '2027-01-03', '{"id":"2f1ec16a2e135feeae11058181dce18c","path":"billing/article-dbe18a09.md","document":"article-dbe18a09","version":"2027-01-03","title":"Do you offer gift wrapping?","kind":"faq","products":[],"regions":[],"effective_from":"2027-01-03","effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Is gift wrapping available? Can you gift wrap my order?","Do you offer gift wrapping?"],"text":"We gift wrap any lamp for $5. Tick the gift box at checkout.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}', 1798940604.0925221);


--
-- Data for Name: saved_replies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.saved_replies VALUES (1, 'Hello', 'How can we help?');


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: setups; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.setups VALUES ('ba157f602f85cdfb21ae903780207606', '\x226e616d653a204c756d656e204c616d70735c6e70726f64756374733a5c6e20204c313a5c6e202020206e616d653a204c31206465736b206c616d705c6e20202020616c69617365733a5c6e202020202d206465736b206c616d705c6e202046323a5c6e202020206e616d653a20463220666c6f6f72206c616d705c6e20202020616c69617365733a5c6e202020202d20666c6f6f72206c616d705c6e726567696f6e733a5c6e202045553a5c6e20202020616c69617365733a5c6e202020202d204575726f70655c6e202020202d204765726d616e795c6e202055533a5c6e20202020616c69617365733a5c6e202020202d20556e69746564205374617465735c6e6f72646572733a206f72646572732e6373765c6e646561646c696e655f7365636f6e64733a2036305c6e676976655f75705f7365636f6e64733a2036305c6e617070726f76616c733a5c6e202075726c3a20687474703a2f2f3132372e302e302e313a33343332312f726566756e64735c6e22');
INSERT INTO public.setups VALUES ('49233e4b9f08cad01fbc955585b8529d', '\x5b7b226964223a2235303031222c22637573746f6d6572223a22616e6e222c227075726368617365645f6174223a22323032362d31322d3234222c226974656d73223a5b7b2270726f64756374223a224c31222c22616d6f756e74223a2234392e3930222c2263757272656e6379223a22455552222c22737461747573223a2273686970706564222c22747261636b696e67223a22222c2264656c6976657265645f6174223a6e756c6c7d5d2c22726567696f6e223a224555222c22656d61696c223a22222c22696e766f6963655f75726c223a22227d2c7b226964223a2235303032222c22637573746f6d6572223a22626f62222c227075726368617365645f6174223a22323032362d31322d3234222c226974656d73223a5b7b2270726f64756374223a224632222c22616d6f756e74223a223132302e3030222c2263757272656e6379223a22555344222c22737461747573223a2273686970706564222c22747261636b696e67223a22222c2264656c6976657265645f6174223a6e756c6c7d2c7b2270726f64756374223a224c31222c22616d6f756e74223a2235352e3130222c2263757272656e6379223a22555344222c22737461747573223a2273686970706564222c22747261636b696e67223a22222c2264656c6976657265645f6174223a6e756c6c7d5d2c22726567696f6e223a225553222c22656d61696c223a22222c22696e766f6963655f75726c223a22227d2c7b226964223a2235303033222c22637573746f6d6572223a22616e6e222c227075726368617365645f6174223a22323032362d31322d3234222c226974656d73223a5b7b2270726f64756374223a224632222c22616d6f756e74223a22312e323939222c2263757272656e6379223a22455552222c22737461747573223a2273686970706564222c22747261636b696e67223a22222c2264656c6976657265645f6174223a6e756c6c7d5d2c22726567696f6e223a224555222c22656d61696c223a22222c22696e766f6963655f75726c223a22227d5d');
INSERT INTO public.setups VALUES ('512f64b7e25e4a887efce51514cf392e', '\x5b5d');
INSERT INTO public.setups VALUES ('997de2e5b32971462652b6415afcdbbb', '\x7b7d');


--
-- Data for Name: shared_values; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shared_values VALUES ('secret.key', 'fFbJATxmgcudAY9BIDfRUgM9Jlp_K-Siw_Vn1rpl9vY');


--
-- Data for Name: suggestions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tallies VALUES ('all', 'FirstReply', '2027-01-03', '["answered"]', '', '', '', 3, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["checks",20.0]', '', '', '', 1, 17.400000000000006, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["checks",5.0]', '', '', '', 1, 4.900000000000006, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["reply",100.0]', '', '', '', 1, 89, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["reply",150.0]', '', '', '', 1, 102, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["reply",20.0]', '', '', '', 2, 38, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["reply",70.0]', '', '', '', 4, 229, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["routing",10.0]', '', '', '', 1, 9.1, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["routing",15.0]', '', '', '', 4, 46.300000000000004, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["routing",20.0]', '', '', '', 3, 54.8, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["specialists",1.0]', '', '', '', 1, 0.8000000000000007, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["specialists",30.0]', '', '', '', 2, 52.1, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["specialists",50.0]', '', '', '', 3, 125.4, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["specialists",70.0]', '', '', '', 1, 50.5, 0);
INSERT INTO public.tallies VALUES ('all', 'Question', '2027-01-03', '["classifier",["billing"],"answered",null,false,[]]', '', '', '', 1, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Question', '2027-01-03', '["classifier",["billing"],"escalated","no_evidence",false,[]]', '', '', '', 3, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Question', '2027-01-03', '["classifier",["product"],"answered",null,false,[]]', '', '', '', 1, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Question', '2027-01-03', '["classifier",["warranty"],"answered",null,false,[]]', '', '', '', 1, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Question', '2027-01-03', '["classifier",[],"escalated","asked_for_human",false,[]]', '', '', '', 1, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Ticket', '2027-01-03', '["asked_for_human",1.0]', '', '', '', 1, 0.014556646347045898, 0);
INSERT INTO public.tallies VALUES ('all', 'Ticket', '2027-01-03', '["no_evidence",1.0]', '', '', '', 1, 0.19475221633911133, 0);
INSERT INTO public.tallies VALUES ('all', 'Ticket', '2027-01-03', '["no_evidence",null]', '', '', '', 2, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Visit', '2027-01-03', '["assumed","billing"]', '', '', '', 1, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Visit', '2027-01-03', '["assumed","product"]', '', '', '', 1, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Visit', '2027-01-03', '["staff","front_desk"]', '', '', '', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'FirstReply', '2027-01-03', '["answered"]', 'api', 'en', 'billing', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'FirstReply', '2027-01-03', '["answered"]', 'api', 'en', 'product', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'FirstReply', '2027-01-03', '["answered"]', 'api', 'en', 'warranty', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'FirstReply', '2027-01-03', '["escalated"]', 'api', 'en', 'front_desk', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["checks",20.0]', 'api', 'en', 'warranty', 1, 17.400000000000006, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["checks",5.0]', 'api', 'en', 'product', 1, 4.900000000000006, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["reply",100.0]', 'api', 'en', 'warranty', 1, 89, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["reply",150.0]', 'api', 'en', 'product', 1, 102, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["reply",20.0]', 'api', 'en', 'billing', 1, 19, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["reply",20.0]', 'api', 'en', 'front_desk', 1, 19, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["reply",70.0]', 'api', 'en', 'billing', 4, 229, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["routing",10.0]', 'api', 'en', 'front_desk', 1, 9.1, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["routing",15.0]', 'api', 'en', 'billing', 3, 36, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["routing",15.0]', 'api', 'en', 'warranty', 1, 10.3, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["routing",20.0]', 'api', 'en', 'billing', 2, 35.1, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["routing",20.0]', 'api', 'en', 'product', 1, 19.7, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["specialists",1.0]', 'api', 'en', 'billing', 1, 0.8000000000000007, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["specialists",30.0]', 'api', 'en', 'billing', 2, 52.1, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["specialists",50.0]', 'api', 'en', 'billing', 2, 79, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["specialists",50.0]', 'api', 'en', 'product', 1, 46.39999999999999, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["specialists",70.0]', 'api', 'en', 'warranty', 1, 50.5, 0);
INSERT INTO public.tallies VALUES ('day', 'Question', '2027-01-03', '["classifier",["billing"],"answered",null,false,[]]', 'api', 'en', 'billing', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Question', '2027-01-03', '["classifier",["billing"],"escalated","no_evidence",false,[]]', 'api', 'en', 'billing', 3, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Question', '2027-01-03', '["classifier",["product"],"answered",null,false,[]]', 'api', 'en', 'product', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Question', '2027-01-03', '["classifier",["warranty"],"answered",null,false,[]]', 'api', 'en', 'warranty', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Question', '2027-01-03', '["classifier",[],"escalated","asked_for_human",false,[]]', 'api', 'en', 'front_desk', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Ticket', '2027-01-03', '["asked_for_human",1.0]', 'api', 'en', 'front_desk', 1, 0.014556646347045898, 0);
INSERT INTO public.tallies VALUES ('day', 'Ticket', '2027-01-03', '["no_evidence",1.0]', 'api', 'en', 'billing', 1, 0.19475221633911133, 0);
INSERT INTO public.tallies VALUES ('day', 'Ticket', '2027-01-03', '["no_evidence",null]', 'api', 'en', 'billing', 2, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Visit', '2027-01-03', '["assumed","billing"]', 'api', 'en', 'billing', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Visit', '2027-01-03', '["assumed","product"]', 'api', 'en', 'product', 1, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Visit', '2027-01-03', '["staff","front_desk"]', 'api', 'en', 'front_desk', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'FirstReply', '2027-01', '["answered"]', 'api', 'en', 'billing', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'FirstReply', '2027-01', '["answered"]', 'api', 'en', 'product', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'FirstReply', '2027-01', '["answered"]', 'api', 'en', 'warranty', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'FirstReply', '2027-01', '["escalated"]', 'api', 'en', 'front_desk', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["checks",20.0]', 'api', 'en', 'warranty', 1, 17.400000000000006, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["checks",5.0]', 'api', 'en', 'product', 1, 4.900000000000006, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["reply",100.0]', 'api', 'en', 'warranty', 1, 89, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["reply",150.0]', 'api', 'en', 'product', 1, 102, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["reply",20.0]', 'api', 'en', 'billing', 1, 19, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["reply",20.0]', 'api', 'en', 'front_desk', 1, 19, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["reply",70.0]', 'api', 'en', 'billing', 4, 229, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["routing",10.0]', 'api', 'en', 'front_desk', 1, 9.1, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["routing",15.0]', 'api', 'en', 'billing', 3, 36, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["routing",15.0]', 'api', 'en', 'warranty', 1, 10.3, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["routing",20.0]', 'api', 'en', 'billing', 2, 35.1, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["routing",20.0]', 'api', 'en', 'product', 1, 19.7, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["specialists",1.0]', 'api', 'en', 'billing', 1, 0.8000000000000007, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["specialists",30.0]', 'api', 'en', 'billing', 2, 52.1, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["specialists",50.0]', 'api', 'en', 'billing', 2, 79, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["specialists",50.0]', 'api', 'en', 'product', 1, 46.39999999999999, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["specialists",70.0]', 'api', 'en', 'warranty', 1, 50.5, 0);
INSERT INTO public.tallies VALUES ('month', 'Question', '2027-01', '["classifier",["billing"],"answered",null,false,[]]', 'api', 'en', 'billing', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Question', '2027-01', '["classifier",["billing"],"escalated","no_evidence",false,[]]', 'api', 'en', 'billing', 3, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Question', '2027-01', '["classifier",["product"],"answered",null,false,[]]', 'api', 'en', 'product', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Question', '2027-01', '["classifier",["warranty"],"answered",null,false,[]]', 'api', 'en', 'warranty', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Question', '2027-01', '["classifier",[],"escalated","asked_for_human",false,[]]', 'api', 'en', 'front_desk', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Ticket', '2027-01', '["asked_for_human",1.0]', 'api', 'en', 'front_desk', 1, 0.014556646347045898, 0);
INSERT INTO public.tallies VALUES ('month', 'Ticket', '2027-01', '["no_evidence",1.0]', 'api', 'en', 'billing', 1, 0.19475221633911133, 0);
INSERT INTO public.tallies VALUES ('month', 'Ticket', '2027-01', '["no_evidence",null]', 'api', 'en', 'billing', 2, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Visit', '2027-01', '["assumed","billing"]', 'api', 'en', 'billing', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Visit', '2027-01', '["assumed","product"]', 'api', 'en', 'product', 1, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Visit', '2027-01', '["staff","front_desk"]', 'api', 'en', 'front_desk', 1, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'FirstReply', '2027-01-03', '["escalated"]', '', '', '', 6, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["checks",1.0]', '', '', '', 6, 2.7999999999999705, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["reply",200.0]', '', '', '', 1, 195, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["routing",50.0]', '', '', '', 1, 33.4, 0);
INSERT INTO public.tallies VALUES ('all', 'Latency', '2027-01-03', '["specialists",150.0]', '', '', '', 1, 126, 0);
INSERT INTO public.tallies VALUES ('all', 'Question', '2027-01-03', '["classifier",["billing"],"escalated","approval",false,[]]', '', '', '', 2, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Ticket', '2027-01-03', '["approval",null]', '', '', '', 2, 0, 0);
INSERT INTO public.tallies VALUES ('all', 'Visit', '2027-01-03', '["staff","billing"]', '', '', '', 5, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'FirstReply', '2027-01-03', '["escalated"]', 'api', 'en', 'billing', 5, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["checks",1.0]', 'api', 'en', 'billing', 6, 2.7999999999999705, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["reply",200.0]', 'api', 'en', 'billing', 1, 195, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["routing",50.0]', 'api', 'en', 'billing', 1, 33.4, 0);
INSERT INTO public.tallies VALUES ('day', 'Latency', '2027-01-03', '["specialists",150.0]', 'api', 'en', 'billing', 1, 126, 0);
INSERT INTO public.tallies VALUES ('day', 'Question', '2027-01-03', '["classifier",["billing"],"escalated","approval",false,[]]', 'api', 'en', 'billing', 2, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Ticket', '2027-01-03', '["approval",null]', 'api', 'en', 'billing', 2, 0, 0);
INSERT INTO public.tallies VALUES ('day', 'Visit', '2027-01-03', '["staff","billing"]', 'api', 'en', 'billing', 5, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'FirstReply', '2027-01', '["escalated"]', 'api', 'en', 'billing', 5, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["checks",1.0]', 'api', 'en', 'billing', 6, 2.7999999999999705, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["reply",200.0]', 'api', 'en', 'billing', 1, 195, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["routing",50.0]', 'api', 'en', 'billing', 1, 33.4, 0);
INSERT INTO public.tallies VALUES ('month', 'Latency', '2027-01', '["specialists",150.0]', 'api', 'en', 'billing', 1, 126, 0);
INSERT INTO public.tallies VALUES ('month', 'Question', '2027-01', '["classifier",["billing"],"escalated","approval",false,[]]', 'api', 'en', 'billing', 2, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Ticket', '2027-01', '["approval",null]', 'api', 'en', 'billing', 2, 0, 0);
INSERT INTO public.tallies VALUES ('month', 'Visit', '2027-01', '["staff","billing"]', 'api', 'en', 'billing', 5, 0, 0);


--
-- Data for Name: tally_zone; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tally_zone VALUES (1, 'UTC', 0);


--
-- Data for Name: telegram_chats; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: telegram_links; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: telegram_updates; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: ticket_items; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ticket_items VALUES (1, 1, 3, 'Do you offer gift wrapping?', 'no_evidence', 'open', '{"facts":{},"path":[{"handoff_id":"h-98b0a4481240","from":"front_desk","to":"billing","reason":"billing_question"}],"intent":"billing_question","specialist":"billing","set_aside":[],"related":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"why":"","conflicting":[],"internal":[],"policy":[],"proposal":null}', 1798940603.0401385);
INSERT INTO public.ticket_items VALUES (2, 2, 4, 'Can you gift wrap my order?', 'no_evidence', 'open', '{"facts":{},"path":[{"handoff_id":"h-bfd67b2c5756","from":"front_desk","to":"billing","reason":"billing_question"}],"intent":"billing_question","specialist":"billing","set_aside":[],"related":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"why":"","conflicting":[],"internal":[],"policy":[],"proposal":null}', 1798940603.1359403);
INSERT INTO public.ticket_items VALUES (3, 3, 5, 'Is gift wrapping available?', 'no_evidence', 'open', '{"facts":{},"path":[{"handoff_id":"h-f9b5ecf041a4","from":"front_desk","to":"billing","reason":"billing_question"}],"intent":"billing_question","specialist":"billing","set_aside":[],"related":[{"claim":"The power cable is 180 cm long.","quote":"The power cable is 180 cm long.","document":"l1-manual","version":"M1","section":"Cable","uncertainty":null,"title":"L1 manual","page":null,"revision":"0f3d42e488981ffe3edd2241376a9251"}],"why":"","conflicting":[],"internal":[],"policy":[],"proposal":null}', 1798940603.2099886);
INSERT INTO public.ticket_items VALUES (4, 4, 7, 'I want to talk to a person', 'asked_for_human', 'open', '{"facts":{},"path":[],"intent":"human","specialist":"front_desk","set_aside":[],"related":[],"why":"","conflicting":[],"internal":[],"policy":[],"proposal":null}', 1798940604.1702945);
INSERT INTO public.ticket_items VALUES (5, 5, 8, 'Please refund order 5001', 'approval', 'open', '{"facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"path":[{"handoff_id":"h-1cf60aaa69e2","from":"front_desk","to":"billing","reason":"refund"}],"intent":"refund","specialist":"billing","set_aside":[],"related":[],"why":"","conflicting":[],"internal":[],"policy":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"proposal":{"kind":"refund","order":"5001","purchased_at":"2026-12-24","items":[{"product":"L1","amount":"49.90","currency":"EUR","status":"shipped","tracking":"","delivered_at":null}],"cover":[]}}', 1798940604.263505);
INSERT INTO public.ticket_items VALUES (6, 6, 9, 'Please refund order 5002', 'approval', 'open', '{"facts":{"region":"US","order":"5002","purchased_at":"2026-12-24"},"path":[{"handoff_id":"h-314714671e3a","from":"front_desk","to":"billing","reason":"refund"}],"intent":"refund","specialist":"billing","set_aside":[],"related":[],"why":"","conflicting":[],"internal":[],"policy":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"proposal":{"kind":"refund","order":"5002","purchased_at":"2026-12-24","items":[{"product":"F2","amount":"120.00","currency":"USD","status":"shipped","tracking":"","delivered_at":null},{"product":"L1","amount":"55.10","currency":"USD","status":"shipped","tracking":"","delivered_at":null}],"cover":[]}}', 1798940604.9904256);


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tickets VALUES (1, 'c1', 'resolved', 'no_evidence', 'normal', 1798940603.0401385, 1798940603.2513583, NULL, 1798940603.2348907, 'kim', NULL, NULL, NULL);
INSERT INTO public.tickets VALUES (4, 'person', 'open', 'asked_for_human', 'normal', 1798940604.1702945, NULL, NULL, 1798940604.1848512, 'kim', NULL, NULL, NULL);
INSERT INTO public.tickets VALUES (2, 'c2', 'open', 'no_evidence', 'normal', 1798940603.1359403, NULL, 1798940603.1359403, NULL, NULL, 'waiting', NULL, NULL);
INSERT INTO public.tickets VALUES (3, 'c3', 'open', 'no_evidence', 'normal', 1798940603.2099886, NULL, 1798940603.2099886, NULL, NULL, 'waiting', NULL, NULL);
INSERT INTO public.tickets VALUES (5, 'paid', 'open', 'approval', 'normal', 1798940604.263505, NULL, 1798940604.263505, NULL, NULL, 'waiting', NULL, NULL);
INSERT INTO public.tickets VALUES (6, 'waiting', 'open', 'approval', 'normal', 1798940604.9904256, NULL, 1798940604.9904256, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.turns VALUES (1, 'weight', NULL, 'answered', '{"outcome":"answered","reply":"“The F2 weighs 7 kg.”\nSource: F2 manual (M2), Weight","parts":[{"question":"How much does the F2 weigh?","intent":"product_question","specialist":"product","routed_by":"classifier","status":"answered","cards":[{"claim":"The F2 weighs 7 kg.","quote":"The F2 weighs 7 kg.","document":"f2-manual","version":"M2","section":"Weight","uncertainty":null,"title":"F2 manual","page":null,"revision":"eb0fddc5158144524b5ec53e743ce0b9"}],"set_aside":[],"related":[],"reason":null,"need":null,"options":[]}],"escalation":null,"conversation":"weight","language":"en","mode":"live","reply_ms":102,"llm_calls":0,"handoffs":[{"handoff_id":"h-c1231d3b0744","from":"front_desk","to":"product","reason":"product_question","confidence":1.0,"question":"How much does the F2 weigh?","facts":{"product":"F2"},"artifacts":[{"id":"a-9c1917ebd9cb7e2e","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}', 'dbb98845e953', 'd853d317b79e83a5cd91a9f5738ec6c7', 1798940602.815873, NULL);
INSERT INTO public.turns VALUES (2, 'weight', NULL, 'answered', '{"outcome":"answered","reply":"“The warranty lasts 36 months.”\nSource: Warranty (W2)","parts":[{"question":"How long is the warranty?","intent":"warranty_question","specialist":"warranty","routed_by":"classifier","status":"answered","cards":[{"claim":"The warranty lasts 36 months.","quote":"The warranty lasts 36 months.","document":"warranty","version":"W2","section":"Warranty","uncertainty":null,"title":"Warranty","page":null,"revision":"9cc52779a349f94d66492bdc41f31d63"}],"set_aside":[],"related":[],"reason":null,"need":null,"options":[]}],"escalation":null,"conversation":"weight","language":"en","mode":"live","reply_ms":89,"llm_calls":0,"handoffs":[{"handoff_id":"h-97e24ccd29eb","from":"front_desk","to":"warranty","reason":"warranty_question","confidence":0.99,"question":"How long is the warranty?","facts":{"product":"F2"},"artifacts":[{"id":"a-ff1e3b5a7d3df822","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}', 'dbb98845e953', '4641bc3109276af18320294e38a09da2', 1798940602.9581218, NULL);
INSERT INTO public.turns VALUES (3, 'c1', NULL, 'escalated', '{"outcome":"escalated","reply":"I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 1). A person will reply here.","parts":[{"question":"Do you offer gift wrapping?","intent":"billing_question","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"reason":"no_evidence","need":null,"options":[]}],"escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":1},"conversation":"c1","language":"en","mode":"live","reply_ms":60,"llm_calls":0,"handoffs":[{"handoff_id":"h-98b0a4481240","from":"front_desk","to":"billing","reason":"billing_question","confidence":1.0,"question":"Do you offer gift wrapping?","facts":{},"artifacts":[{"id":"a-910813e67aa8fd53","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}', 'dbb98845e953', '4641bc3109276af18320294e38a09da2', 1798940603.0401385, NULL);
INSERT INTO public.turns VALUES (4, 'c2', NULL, 'escalated', '{"outcome":"escalated","reply":"I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 2). A person will reply here.","parts":[{"question":"Can you gift wrap my order?","intent":"billing_question","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"reason":"no_evidence","need":null,"options":[]}],"escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":2},"conversation":"c2","language":"en","mode":"live","reply_ms":53,"llm_calls":0,"handoffs":[{"handoff_id":"h-bfd67b2c5756","from":"front_desk","to":"billing","reason":"billing_question","confidence":0.97,"question":"Can you gift wrap my order?","facts":{},"artifacts":[{"id":"a-9420e40737eff2f0","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}', 'dbb98845e953', '4641bc3109276af18320294e38a09da2', 1798940603.1359403, NULL);
INSERT INTO public.turns VALUES (5, 'c3', NULL, 'escalated', '{"outcome":"escalated","reply":"I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 3). A person will reply here.","parts":[{"question":"Is gift wrapping available?","intent":"billing_question","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[{"claim":"The power cable is 180 cm long.","quote":"The power cable is 180 cm long.","document":"l1-manual","version":"M1","section":"Cable","uncertainty":null,"title":"L1 manual","page":null,"revision":"0f3d42e488981ffe3edd2241376a9251"}],"reason":"no_evidence","need":null,"options":[]}],"escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":3},"conversation":"c3","language":"en","mode":"live","reply_ms":56,"llm_calls":0,"handoffs":[{"handoff_id":"h-f9b5ecf041a4","from":"front_desk","to":"billing","reason":"billing_question","confidence":0.99,"question":"Is gift wrapping available?","facts":{},"artifacts":[{"id":"a-b8848e740ee1452b","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}', 'dbb98845e953', '4641bc3109276af18320294e38a09da2', 1798940603.2099886, NULL);
INSERT INTO public.turns VALUES (6, 'order', NULL, 'answered', '{"outcome":"answered","reply":"Order 5001, placed on 2026-12-24\n• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet","parts":[{"question":"Where is order 5001?","intent":"order_status","specialist":"billing","routed_by":"classifier","status":"answered","cards":[{"claim":"Order 5001, placed on 2026-12-24\n• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet","quote":"Order 5001, placed on 2026-12-24\n• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet","document":"orders","version":"current","section":"5001","uncertainty":null,"title":"","page":null,"revision":null}],"set_aside":[],"related":[],"reason":null,"need":null,"options":[]}],"escalation":null,"conversation":"order","language":"en","mode":"live","reply_ms":19,"llm_calls":0,"handoffs":[{"handoff_id":"h-2685ea22d55e","from":"front_desk","to":"billing","reason":"order_status","confidence":1.0,"question":"Where is order 5001?","facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-25b6d8f22f220751","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}', 'dbb98845e953', 'c2e113a982a8f74a36fec013bb2e3168', 1798940604.1428912, NULL);
INSERT INTO public.turns VALUES (7, 'person', NULL, 'escalated', '{"outcome":"escalated","reply":"Of course. I''ve passed this to our team (ticket 4). A person will reply here.","parts":[{"question":"I want to talk to a person","intent":"human","specialist":"front_desk","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[],"reason":"asked_for_human","need":null,"options":[]}],"escalation":{"reason":"asked_for_human","reasons":["asked_for_human"],"ticket":4},"conversation":"person","language":"en","mode":"live","reply_ms":19,"llm_calls":0,"handoffs":[],"follow_ups":[]}', 'dbb98845e953', 'c2e113a982a8f74a36fec013bb2e3168', 1798940604.1702945, NULL);
INSERT INTO public.turns VALUES (8, 'paid', NULL, 'escalated', '{"outcome":"escalated","reply":"I''ve noted your request for order 5001. A member of staff has to decide on it. I''ve passed this to our team (ticket 5). A person will reply here.","parts":[{"question":"Please refund order 5001","intent":"refund","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[],"reason":"approval","need":null,"options":[]}],"escalation":{"reason":"approval","reasons":["approval"],"ticket":5},"conversation":"paid","language":"en","mode":"live","reply_ms":60,"llm_calls":0,"handoffs":[{"handoff_id":"h-1cf60aaa69e2","from":"front_desk","to":"billing","reason":"refund","confidence":1.0,"question":"Please refund order 5001","facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-bbeee2d99591a617","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}', 'dbb98845e953', 'c2e113a982a8f74a36fec013bb2e3168', 1798940604.263505, NULL);
INSERT INTO public.turns VALUES (9, 'waiting', NULL, 'escalated', '{"outcome":"escalated","reply":"I''ve noted your request for order 5002. A member of staff has to decide on it. I''ve passed this to our team (ticket 6). A person will reply here.","parts":[{"question":"Please refund order 5002","intent":"refund","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[],"reason":"approval","need":null,"options":[]}],"escalation":{"reason":"approval","reasons":["approval"],"ticket":6},"conversation":"waiting","language":"en","mode":"live","reply_ms":195,"llm_calls":0,"handoffs":[{"handoff_id":"h-314714671e3a","from":"front_desk","to":"billing","reason":"refund","confidence":1.0,"question":"Please refund order 5002","facts":{"region":"US","order":"5002","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-e8d2ead3a9f720c5","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}', 'dbb98845e953', 'c2e113a982a8f74a36fec013bb2e3168', 1798940604.9904256, NULL);


--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhooks VALUES (9, 'paid', 'new', NULL, '{"id":"e-412fcefb35c87734d0fb9c26","type":"proposal.paid","at":"2027-01-03T01:43:24.636+00:00","data":{"id":1,"ticket_id":5,"status":"paid","amount":"49.90","currency":"EUR","reference":"RF-1","kind":"refund","order_id":"5001","customer_id":"ann","products":["L1"]}}', 0, 1798940604.6362164, NULL, 1798940604.6362164);
INSERT INTO public.webhooks VALUES (10, 'waiting', 'new', NULL, '{"id":"e-b4630cb1d5e8ef0dc03e2b8a","type":"ticket.opened","at":"2027-01-03T01:43:24.990+00:00","data":{"id":6,"conversation_id":"waiting","status":"open","reason":"approval","priority":"normal","channel":"api","customer_id":"bob"}}', 0, 1798940604.9904256, NULL, 1798940604.9904256);
INSERT INTO public.webhooks VALUES (11, 'waiting', 'new', NULL, '{"id":"e-d9cf8deb144e670b78f75ace","type":"proposal.proposed","at":"2027-01-03T01:43:24.990+00:00","data":{"id":2,"ticket_id":6,"status":"proposed","amount":null,"currency":null,"reference":null,"kind":"refund","order_id":"5002","customer_id":"bob","products":["F2","L1"]}}', 0, 1798940604.9904256, NULL, 1798940604.9904256);


--
-- Name: alerts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.alerts_id_seq', 3, true);


--
-- Name: article_artifacts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.article_artifacts_id_seq', 3, true);


--
-- Name: articles_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.articles_id_seq', 1, true);


--
-- Name: audit_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_id_seq', 14, true);


--
-- Name: copies_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.copies_id_seq', 4, true);


--
-- Name: corrections_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.corrections_id_seq', 1, false);


--
-- Name: document_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.document_log_id_seq', 15, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 69, true);


--
-- Name: facts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.facts_id_seq', 68, true);


--
-- Name: fallbacks_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.fallbacks_id_seq', 1, false);


--
-- Name: generations_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.generations_id_seq', 7, true);


--
-- Name: inbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.inbox_id_seq', 9, true);


--
-- Name: late_parts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.late_parts_id_seq', 1, false);


--
-- Name: messages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.messages_id_seq', 22, true);


--
-- Name: notes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.notes_id_seq', 1, false);


--
-- Name: outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.outbox_id_seq', 13, true);


--
-- Name: proposals_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.proposals_id_seq', 2, true);


--
-- Name: refits_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.refits_id_seq', 1, false);


--
-- Name: saved_replies_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.saved_replies_id_seq', 1, true);


--
-- Name: suggestions_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.suggestions_id_seq', 1, false);


--
-- Name: telegram_updates_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.telegram_updates_id_seq', 1, false);


--
-- Name: ticket_items_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.ticket_items_id_seq', 6, true);


--
-- Name: tickets_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tickets_id_seq', 6, true);


--
-- Name: turns_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.turns_id_seq', 9, true);


--
-- Name: webhooks_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.webhooks_id_seq', 11, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: accounts pk_accounts; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT pk_accounts PRIMARY KEY (name);


--
-- Name: alerts pk_alerts; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT pk_alerts PRIMARY KEY (id);


--
-- Name: answers pk_answers; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.answers
    ADD CONSTRAINT pk_answers PRIMARY KEY (turn_id, revision_id);


--
-- Name: article_artifacts pk_article_artifacts; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.article_artifacts
    ADD CONSTRAINT pk_article_artifacts PRIMARY KEY (id);


--
-- Name: article_items pk_article_items; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.article_items
    ADD CONSTRAINT pk_article_items PRIMARY KEY (article_id, item_id);


--
-- Name: articles pk_articles; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.articles
    ADD CONSTRAINT pk_articles PRIMARY KEY (id);


--
-- Name: artifacts pk_artifacts; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.artifacts
    ADD CONSTRAINT pk_artifacts PRIMARY KEY (id);


--
-- Name: audit pk_audit; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT pk_audit PRIMARY KEY (id);


--
-- Name: buttons pk_buttons; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.buttons
    ADD CONSTRAINT pk_buttons PRIMARY KEY (id);


--
-- Name: conversations pk_conversations; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT pk_conversations PRIMARY KEY (id);


--
-- Name: copies pk_copies; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.copies
    ADD CONSTRAINT pk_copies PRIMARY KEY (id);


--
-- Name: corrections pk_corrections; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT pk_corrections PRIMARY KEY (id);


--
-- Name: document_log pk_document_log; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.document_log
    ADD CONSTRAINT pk_document_log PRIMARY KEY (id);


--
-- Name: duties pk_duties; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duties
    ADD CONSTRAINT pk_duties PRIMARY KEY (name);


--
-- Name: events pk_events; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT pk_events PRIMARY KEY (id);


--
-- Name: facts pk_facts; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.facts
    ADD CONSTRAINT pk_facts PRIMARY KEY (id);


--
-- Name: fallbacks pk_fallbacks; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fallbacks
    ADD CONSTRAINT pk_fallbacks PRIMARY KEY (id);


--
-- Name: files pk_files; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT pk_files PRIMARY KEY (id);


--
-- Name: generations pk_generations; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.generations
    ADD CONSTRAINT pk_generations PRIMARY KEY (id);


--
-- Name: holdings pk_holdings; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.holdings
    ADD CONSTRAINT pk_holdings PRIMARY KEY (revision_id);


--
-- Name: inbox pk_inbox; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT pk_inbox PRIMARY KEY (id);


--
-- Name: late_parts pk_late_parts; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.late_parts
    ADD CONSTRAINT pk_late_parts PRIMARY KEY (id);


--
-- Name: links pk_links; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT pk_links PRIMARY KEY (digest);


--
-- Name: llm_spending pk_llm_spending; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.llm_spending
    ADD CONSTRAINT pk_llm_spending PRIMARY KEY (day);


--
-- Name: messages pk_messages; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT pk_messages PRIMARY KEY (id);


--
-- Name: notes pk_notes; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notes
    ADD CONSTRAINT pk_notes PRIMARY KEY (id);


--
-- Name: outbox pk_outbox; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT pk_outbox PRIMARY KEY (id);


--
-- Name: outputs pk_outputs; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outputs
    ADD CONSTRAINT pk_outputs PRIMARY KEY (key);


--
-- Name: processes pk_processes; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.processes
    ADD CONSTRAINT pk_processes PRIMARY KEY (id);


--
-- Name: proposals pk_proposals; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT pk_proposals PRIMARY KEY (id);


--
-- Name: refits pk_refits; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refits
    ADD CONSTRAINT pk_refits PRIMARY KEY (id);


--
-- Name: revisions pk_revisions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT pk_revisions PRIMARY KEY (id);


--
-- Name: saved_replies pk_saved_replies; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saved_replies
    ADD CONSTRAINT pk_saved_replies PRIMARY KEY (id);


--
-- Name: sessions pk_sessions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT pk_sessions PRIMARY KEY (digest);


--
-- Name: setups pk_setups; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.setups
    ADD CONSTRAINT pk_setups PRIMARY KEY (id);


--
-- Name: shared_values pk_shared_values; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shared_values
    ADD CONSTRAINT pk_shared_values PRIMARY KEY (name);


--
-- Name: suggestions pk_suggestions; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.suggestions
    ADD CONSTRAINT pk_suggestions PRIMARY KEY (id);


--
-- Name: tallies pk_tallies; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT pk_tallies PRIMARY KEY (grain, measure, period, label, channel, language, specialist);


--
-- Name: tally_zone pk_tally_zone; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tally_zone
    ADD CONSTRAINT pk_tally_zone PRIMARY KEY (id);


--
-- Name: telegram_chats pk_telegram_chats; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.telegram_chats
    ADD CONSTRAINT pk_telegram_chats PRIMARY KEY (conversation_id);


--
-- Name: telegram_links pk_telegram_links; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.telegram_links
    ADD CONSTRAINT pk_telegram_links PRIMARY KEY (digest);


--
-- Name: telegram_updates pk_telegram_updates; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.telegram_updates
    ADD CONSTRAINT pk_telegram_updates PRIMARY KEY (id);


--
-- Name: ticket_items pk_ticket_items; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_items
    ADD CONSTRAINT pk_ticket_items PRIMARY KEY (id);


--
-- Name: tickets pk_tickets; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT pk_tickets PRIMARY KEY (id);


--
-- Name: turns pk_turns; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT pk_turns PRIMARY KEY (id);


--
-- Name: webhooks pk_webhooks; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT pk_webhooks PRIMARY KEY (id);


--
-- Name: ix_alerts_created_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_alerts_created_at ON public.alerts USING btree (created_at);


--
-- Name: ix_alerts_ticket_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_alerts_ticket_id ON public.alerts USING btree (ticket_id);


--
-- Name: ix_answers_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_answers_conversation_id ON public.answers USING btree (conversation_id);


--
-- Name: ix_answers_revision; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_answers_revision ON public.answers USING btree (revision_id, conversation_id);


--
-- Name: ix_article_artifacts_article_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_article_artifacts_article_id ON public.article_artifacts USING btree (article_id);


--
-- Name: ix_article_items_held; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_article_items_held ON public.article_items USING btree (item_id) WHERE held;


--
-- Name: ix_article_items_item; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_article_items_item ON public.article_items USING btree (item_id);


--
-- Name: ix_articles_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_articles_state ON public.articles USING btree (state);


--
-- Name: ix_artifacts_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_artifacts_conversation_id ON public.artifacts USING btree (conversation_id);


--
-- Name: ix_audit_actor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_audit_actor ON public.audit USING btree (actor);


--
-- Name: ix_buttons_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_buttons_conversation_id ON public.buttons USING btree (conversation_id);


--
-- Name: ix_buttons_message_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_buttons_message_id ON public.buttons USING btree (message_id);


--
-- Name: ix_conversations_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_conversations_customer ON public.conversations USING btree (customer);


--
-- Name: ix_conversations_email; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_conversations_email ON public.conversations USING btree (email) WHERE (email IS NOT NULL);


--
-- Name: ix_copies_copy; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_copies_copy ON public.copies USING btree (copy);


--
-- Name: ix_copies_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_copies_digest ON public.copies USING btree (digest);


--
-- Name: ix_corrections_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_corrections_conversation_id ON public.corrections USING btree (conversation_id);


--
-- Name: ix_corrections_part; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_corrections_part ON public.corrections USING btree (turn_id, part);


--
-- Name: ix_corrections_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_corrections_status ON public.corrections USING btree (status);


--
-- Name: ix_document_log_document; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_document_log_document ON public.document_log USING btree (document);


--
-- Name: ix_events_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_events_conversation_id ON public.events USING btree (conversation_id);


--
-- Name: ix_events_handoff; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_events_handoff ON public.events USING btree (handoff_id) WHERE (handoff_id IS NOT NULL);


--
-- Name: ix_events_tokens; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_events_tokens ON public.events USING btree (at) WHERE (tokens > 0);


--
-- Name: ix_events_turn_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_events_turn_id ON public.events USING btree (turn_id);


--
-- Name: ix_facts_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_facts_conversation ON public.facts USING btree (conversation_id, measure);


--
-- Name: ix_facts_new; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_facts_new ON public.facts USING btree (id) WHERE (day IS NULL);


--
-- Name: ix_facts_tallied; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_facts_tallied ON public.facts USING btree (measure, label, day) WHERE (day IS NOT NULL);


--
-- Name: ix_fallbacks_in_force; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_fallbacks_in_force ON public.fallbacks USING btree (id) WHERE (lifted_at IS NULL);


--
-- Name: ix_files_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_files_conversation_id ON public.files USING btree (conversation_id);


--
-- Name: ix_files_message_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_files_message_id ON public.files USING btree (message_id);


--
-- Name: ix_files_ticket_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_files_ticket_id ON public.files USING btree (ticket_id);


--
-- Name: ix_generations_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_generations_digest ON public.generations USING btree (digest);


--
-- Name: ix_holdings_document; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_holdings_document ON public.holdings USING btree (document);


--
-- Name: ix_inbox_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_inbox_conversation_id ON public.inbox USING btree (conversation_id);


--
-- Name: ix_inbox_message_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_inbox_message_id ON public.inbox USING btree (message_id);


--
-- Name: ix_inbox_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_inbox_open ON public.inbox USING btree (conversation_id, id) WHERE (done_at IS NULL);


--
-- Name: ix_late_parts_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_late_parts_conversation_id ON public.late_parts USING btree (conversation_id);


--
-- Name: ix_late_parts_running; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_late_parts_running ON public.late_parts USING btree (due_at) WHERE (state = 'running'::text);


--
-- Name: ix_late_parts_turn_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_late_parts_turn_id ON public.late_parts USING btree (turn_id);


--
-- Name: ix_links_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_links_account ON public.links USING btree (account);


--
-- Name: ix_messages_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_messages_conversation_id ON public.messages USING btree (conversation_id);


--
-- Name: ix_messages_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_messages_key ON public.messages USING btree (conversation_id, key);


--
-- Name: ix_notes_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_notes_conversation_id ON public.notes USING btree (conversation_id);


--
-- Name: ix_notes_ticket_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_notes_ticket_id ON public.notes USING btree (ticket_id);


--
-- Name: ix_outbox_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_outbox_conversation_id ON public.outbox USING btree (conversation_id);


--
-- Name: ix_outbox_failed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_outbox_failed ON public.outbox USING btree (id) WHERE (state = 'failed'::text);


--
-- Name: ix_outbox_message_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_outbox_message_id ON public.outbox USING btree (message_id);


--
-- Name: ix_outbox_waiting; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_outbox_waiting ON public.outbox USING btree (conversation_id, id) WHERE (state = 'waiting'::text);


--
-- Name: ix_proposals_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_proposals_conversation_id ON public.proposals USING btree (conversation_id);


--
-- Name: ix_proposals_item_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_proposals_item_id ON public.proposals USING btree (item_id);


--
-- Name: ix_proposals_order_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_proposals_order_id ON public.proposals USING btree (order_id);


--
-- Name: ix_proposals_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_proposals_status ON public.proposals USING btree (status);


--
-- Name: ix_revisions_document; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_revisions_document ON public.revisions USING btree (document);


--
-- Name: ix_sessions_account; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_sessions_account ON public.sessions USING btree (account);


--
-- Name: ix_suggestions_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_suggestions_conversation_id ON public.suggestions USING btree (conversation_id);


--
-- Name: ix_suggestions_created_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_suggestions_created_at ON public.suggestions USING btree (created_at);


--
-- Name: ix_suggestions_ticket_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_suggestions_ticket_id ON public.suggestions USING btree (ticket_id);


--
-- Name: ix_suggestions_turn_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_suggestions_turn_id ON public.suggestions USING btree (turn_id);


--
-- Name: ix_telegram_chats_current; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_telegram_chats_current ON public.telegram_chats USING btree (seat) WHERE current;


--
-- Name: ix_telegram_chats_seat; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_telegram_chats_seat ON public.telegram_chats USING btree (seat);


--
-- Name: ix_telegram_links_customer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_telegram_links_customer ON public.telegram_links USING btree (customer);


--
-- Name: ix_telegram_updates_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_telegram_updates_digest ON public.telegram_updates USING btree (digest);


--
-- Name: ix_telegram_updates_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_telegram_updates_open ON public.telegram_updates USING btree (seat, id) WHERE (seat IS NOT NULL);


--
-- Name: ix_ticket_items_ticket_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_ticket_items_ticket_id ON public.ticket_items USING btree (ticket_id);


--
-- Name: ix_ticket_items_turn_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_ticket_items_turn_id ON public.ticket_items USING btree (turn_id);


--
-- Name: ix_tickets_alerts; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_tickets_alerts ON public.tickets USING btree (status, alerted, priority, unanswered_since);


--
-- Name: ix_tickets_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_tickets_conversation_id ON public.tickets USING btree (conversation_id);


--
-- Name: ix_tickets_one_open; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX ix_tickets_one_open ON public.tickets USING btree (conversation_id) WHERE (status = 'open'::text);


--
-- Name: ix_tickets_queue; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_tickets_queue ON public.tickets USING btree (status, priority, unanswered_since, assignee);


--
-- Name: ix_turns_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_turns_conversation_id ON public.turns USING btree (conversation_id);


--
-- Name: ix_turns_created_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_turns_created_at ON public.turns USING btree (created_at);


--
-- Name: ix_turns_follows; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_turns_follows ON public.turns USING btree (follows);


--
-- Name: ix_webhooks_conversation_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_webhooks_conversation_id ON public.webhooks USING btree (conversation_id);


--
-- Name: ix_webhooks_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ix_webhooks_due ON public.webhooks USING btree (state, url, due_at);


--
-- Name: events events_never_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER events_never_change BEFORE UPDATE ON public.events FOR EACH ROW EXECUTE FUNCTION public.never_change();


--
-- Name: revisions revisions_never_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER revisions_never_change BEFORE UPDATE ON public.revisions FOR EACH ROW EXECUTE FUNCTION public.never_change();


--
-- Name: alerts fk_alerts_ticket_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT fk_alerts_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;


--
-- Name: answers fk_answers_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.answers
    ADD CONSTRAINT fk_answers_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: answers fk_answers_turn_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.answers
    ADD CONSTRAINT fk_answers_turn_id FOREIGN KEY (turn_id) REFERENCES public.turns(id);


--
-- Name: article_artifacts fk_article_artifacts_article_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.article_artifacts
    ADD CONSTRAINT fk_article_artifacts_article_id FOREIGN KEY (article_id) REFERENCES public.articles(id);


--
-- Name: article_items fk_article_items_article_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.article_items
    ADD CONSTRAINT fk_article_items_article_id FOREIGN KEY (article_id) REFERENCES public.articles(id);


--
-- Name: article_items fk_article_items_item_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.article_items
    ADD CONSTRAINT fk_article_items_item_id FOREIGN KEY (item_id) REFERENCES public.ticket_items(id);


--
-- Name: artifacts fk_artifacts_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.artifacts
    ADD CONSTRAINT fk_artifacts_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: buttons fk_buttons_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.buttons
    ADD CONSTRAINT fk_buttons_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: buttons fk_buttons_message_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.buttons
    ADD CONSTRAINT fk_buttons_message_id FOREIGN KEY (message_id) REFERENCES public.messages(id);


--
-- Name: corrections fk_corrections_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT fk_corrections_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: corrections fk_corrections_turn_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.corrections
    ADD CONSTRAINT fk_corrections_turn_id FOREIGN KEY (turn_id) REFERENCES public.turns(id);


--
-- Name: duties fk_duties_process_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duties
    ADD CONSTRAINT fk_duties_process_id FOREIGN KEY (process_id) REFERENCES public.processes(id) ON DELETE CASCADE;


--
-- Name: events fk_events_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT fk_events_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: facts fk_facts_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.facts
    ADD CONSTRAINT fk_facts_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: files fk_files_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT fk_files_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: files fk_files_message_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT fk_files_message_id FOREIGN KEY (message_id) REFERENCES public.messages(id);


--
-- Name: files fk_files_ticket_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT fk_files_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: holdings fk_holdings_revision_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.holdings
    ADD CONSTRAINT fk_holdings_revision_id FOREIGN KEY (revision_id) REFERENCES public.revisions(id);


--
-- Name: inbox fk_inbox_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT fk_inbox_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: inbox fk_inbox_message_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT fk_inbox_message_id FOREIGN KEY (message_id) REFERENCES public.messages(id);


--
-- Name: late_parts fk_late_parts_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.late_parts
    ADD CONSTRAINT fk_late_parts_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: late_parts fk_late_parts_turn_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.late_parts
    ADD CONSTRAINT fk_late_parts_turn_id FOREIGN KEY (turn_id) REFERENCES public.turns(id);


--
-- Name: links fk_links_account; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_account FOREIGN KEY (account) REFERENCES public.accounts(name);


--
-- Name: messages fk_messages_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT fk_messages_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: notes fk_notes_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notes
    ADD CONSTRAINT fk_notes_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: notes fk_notes_ticket_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notes
    ADD CONSTRAINT fk_notes_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;


--
-- Name: outbox fk_outbox_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: outbox fk_outbox_message_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT fk_outbox_message_id FOREIGN KEY (message_id) REFERENCES public.messages(id);


--
-- Name: proposals fk_proposals_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT fk_proposals_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: proposals fk_proposals_item_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT fk_proposals_item_id FOREIGN KEY (item_id) REFERENCES public.ticket_items(id);


--
-- Name: sessions fk_sessions_account; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT fk_sessions_account FOREIGN KEY (account) REFERENCES public.accounts(name);


--
-- Name: suggestions fk_suggestions_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.suggestions
    ADD CONSTRAINT fk_suggestions_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: suggestions fk_suggestions_ticket_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.suggestions
    ADD CONSTRAINT fk_suggestions_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: suggestions fk_suggestions_turn_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.suggestions
    ADD CONSTRAINT fk_suggestions_turn_id FOREIGN KEY (turn_id) REFERENCES public.turns(id);


--
-- Name: telegram_chats fk_telegram_chats_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.telegram_chats
    ADD CONSTRAINT fk_telegram_chats_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;


--
-- Name: ticket_items fk_ticket_items_ticket_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_items
    ADD CONSTRAINT fk_ticket_items_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: ticket_items fk_ticket_items_turn_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_items
    ADD CONSTRAINT fk_ticket_items_turn_id FOREIGN KEY (turn_id) REFERENCES public.turns(id);


--
-- Name: tickets fk_tickets_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT fk_tickets_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: turns fk_turns_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT fk_turns_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- Name: webhooks fk_webhooks_conversation_id; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT fk_webhooks_conversation_id FOREIGN KEY (conversation_id) REFERENCES public.conversations(id);


--
-- PostgreSQL database dump complete
--


