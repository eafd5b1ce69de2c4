BEGIN TRANSACTION;
CREATE TABLE accounts (
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	password_hash TEXT, 
	active BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (name)
);
INSERT INTO "accounts" VALUES('root','admin','$argon2id$v=19$m=65536,t=3,p=4$VhMomuoBBg2P1dq4iumdHw$MW+m7o1gibkLf9FLTx5XkgTSJO5+4B+y2Nc+9m+TXXA',1,1.79894058615181303027e+09);
INSERT INTO "accounts" VALUES('kim','agent','$argon2id$v=19$m=65536,t=3,p=4$Bb3WBXTTjjrHAsjm2xsrSQ$y5O1T9fFJlXSmez4gH18vwMk5QkEIoQkW5FQV7A2+m0',1,1.79894058848469138144e+09);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0012');
CREATE TABLE alerts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	ticket_id INTEGER NOT NULL, 
	agent TEXT, 
	text TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT fk_alerts_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
INSERT INTO "alerts" VALUES(1,2,NULL,'New ticket 2: The documents do not say',1.79894059122924876211e+09);
INSERT INTO "alerts" VALUES(2,3,NULL,'New ticket 3: The documents do not say',1.79894059122924876211e+09);
CREATE TABLE answers (
	turn_id INTEGER NOT NULL, 
	revision_id TEXT NOT NULL, 
	conversation_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_answers PRIMARY KEY (turn_id, revision_id), 
	CONSTRAINT fk_answers_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id), 
	CONSTRAINT fk_answers_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
INSERT INTO "answers" VALUES(1,'eb0fddc5158144524b5ec53e743ce0b9','weight',1.7989405895747282505e+09);
INSERT INTO "answers" VALUES(2,'9cc52779a349f94d66492bdc41f31d63','weight',1.79894058966094708444e+09);
CREATE TABLE article_artifacts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	article_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	author TEXT, 
	content JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT fk_article_artifacts_article_id FOREIGN KEY(article_id) REFERENCES articles (id)
);
INSERT INTO "article_artifacts" VALUES(1,1,'findings',0,NULL,'{"evidence":[{"id":"E1","claim":"We gift wrap any lamp for $5.","source":"ticket 1","quote":"We gift wrap any lamp for $5.","question":"Do you offer gift wrapping?","ticket_id":1,"document":null},{"id":"E2","claim":"Tick the gift box at checkout.","source":"ticket 1","quote":"Tick the gift box at checkout.","question":"Do you offer gift wrapping?","ticket_id":1,"document":null}],"answer":["E1","E2"],"questions":["Do you offer gift wrapping?","Is gift wrapping available?","Can you gift wrap my order?"],"folder":"billing","products":[],"regions":[],"language":"en","replaces":[],"rests_on":[]}',1.79894059071430468558e+09);
INSERT INTO "article_artifacts" VALUES(2,1,'draft',1,NULL,'{"document":"article-6d1a4366","title":"Do you offer gift wrapping?","questions":["Is gift wrapping available?","Can you gift wrap my order?"],"paragraphs":[{"id":"p1","sentences":[{"text":"We gift wrap any lamp for $5.","evidence":["E1"]},{"text":"Tick the gift box at checkout.","evidence":["E2"]}]}],"folder":"billing","products":[],"regions":[],"language":"en","replaces":[],"rests_on":[]}',1.79894059077163863185e+09);
INSERT INTO "article_artifacts" VALUES(3,1,'review',1,NULL,'{"issues":[],"generation":"4641bc3109276af18320294e38a09da2","report":{"opinions":[{"check":"screening","verdict":"agrees","reason":"It meets every criterion."},{"check":"support","verdict":"agrees","reason":"It meets every criterion."},{"check":"consistency","verdict":"agrees","reason":"It meets every criterion."},{"check":"regression","verdict":"agrees","reason":"It meets every criterion. It could touch 0 of the tests and 2 of the past questions."},{"check":"compliance","verdict":"agrees","reason":"It meets every criterion."}],"passed":{"screening":[],"support":["4805b70718de16da","00334271ecd79baf"],"consistency":["4805b70718de16da","00334271ecd79baf"],"regression":["4805b70718de16da","00334271ecd79baf"],"compliance":["4805b70718de16da","00334271ecd79baf"]},"llm_calls":0,"llm_tokens":0}}',1.79894059174541664125e+09);
CREATE TABLE article_items (
	article_id INTEGER NOT NULL, 
	item_id INTEGER NOT NULL, 
	held BOOLEAN NOT NULL, 
	CONSTRAINT pk_article_items PRIMARY KEY (article_id, item_id), 
	CONSTRAINT fk_article_items_article_id FOREIGN KEY(article_id) REFERENCES articles (id), 
	CONSTRAINT fk_article_items_item_id FOREIGN KEY(item_id) REFERENCES ticket_items (id)
);
INSERT INTO "article_items" VALUES(1,1,1);
INSERT INTO "article_items" VALUES(1,2,1);
INSERT INTO "article_items" VALUES(1,3,1);
CREATE TABLE articles (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	document TEXT NOT NULL, 
	state TEXT NOT NULL, 
	why TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	"conflict" JSON, 
	answers INTEGER NOT NULL, 
	drafts INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	tokens INTEGER NOT NULL, 
	claimed_until DOUBLE, 
	started_by TEXT, 
	created_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	published JSON NOT NULL, 
	revision_id TEXT
);
INSERT INTO "articles" VALUES(1,'article-6d1a4366','published','',8,NULL,1,1,0,1.82491415700002335142e+00,0,NULL,NULL,1.79894058986785244946e+09,1.79894059175593709946e+09,'["377ec1a2c6bdac02042a163f97acebff"]','377ec1a2c6bdac02042a163f97acebff');
CREATE TABLE artifacts (
	id TEXT NOT NULL, 
	conversation_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	content JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_artifacts PRIMARY KEY (id), 
	CONSTRAINT fk_artifacts_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id)
);
CREATE TABLE audit (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	detail JSON NOT NULL, 
	at DOUBLE NOT NULL
);
INSERT INTO "audit" VALUES(1,'(command line)','add_account','account root','{"role":"admin"}',1.79894058615181303027e+09);
INSERT INTO "audit" VALUES(2,'(command line)','set_password','account root','{}',1.79894058633314657207e+09);
INSERT INTO "audit" VALUES(3,'(command line)','add_account','account kim','{"role":"agent"}',1.79894058848469138144e+09);
INSERT INTO "audit" VALUES(4,'(command line)','set_password','account kim','{}',1.79894058864805483815e+09);
INSERT INTO "audit" VALUES(5,'mira','publish_document','document payment@B2','{"revision":"2317434fc5acef6e65516cc87bd976dd"}',1.79894058921430134777e+09);
INSERT INTO "audit" VALUES(6,'root','export_document','document payment@B2','{"revision":"2317434fc5acef6e65516cc87bd976dd"}',1.7989405892671546936e+09);
INSERT INTO "audit" VALUES(7,'mira','publish_document','document warranty@W2','{"revision":"9cc52779a349f94d66492bdc41f31d63"}',1798940589.35319);
INSERT INTO "audit" VALUES(8,'root','export_document','document warranty@W2','{"revision":"9cc52779a349f94d66492bdc41f31d63"}',1.79894058943769717217e+09);
INSERT INTO "audit" VALUES(9,'mira','publish_document','document bulbs@U1','{"revision":"45c7793a652c05fdf2f2de16315efac0"}',1.79894058948624968531e+09);
INSERT INTO "audit" VALUES(10,'mira','withdraw_document','document f2-manual@M2','{"revision":"eb0fddc5158144524b5ec53e743ce0b9"}',1.79894058958335185047e+09);
INSERT INTO "audit" VALUES(11,'root','publish_document','document article-6d1a4366@2027-01-03','{"revision":"377ec1a2c6bdac02042a163f97acebff"}',1.79894059175593709946e+09);
INSERT INTO "audit" VALUES(12,'root','publish','article 1','{"revision":1,"issues":0}',1.79894059175593709946e+09);
INSERT INTO "audit" VALUES(13,'kim','save_reply','saved reply 1','{}',1.79894059181594610213e+09);
INSERT INTO "audit" VALUES(14,'kim','proposal_approved','proposal 1','{}',1.79894059200887608531e+09);
CREATE TABLE buttons (
	id TEXT NOT NULL, 
	conversation_id TEXT NOT NULL, 
	message_id INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	label TEXT NOT NULL, 
	data JSON NOT NULL, 
	pressed_at DOUBLE, 
	inbox_id INTEGER, 
	CONSTRAINT pk_buttons PRIMARY KEY (id), 
	CONSTRAINT fk_buttons_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id), 
	CONSTRAINT fk_buttons_message_id FOREIGN KEY(message_id) REFERENCES messages (id)
);
CREATE TABLE "conversations" (
	id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	customer TEXT, 
	state TEXT NOT NULL, 
	context JSON NOT NULL, 
	version INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	recipient TEXT, 
	private BOOLEAN DEFAULT 1 NOT NULL, 
	language TEXT, email TEXT, 
	CONSTRAINT pk_conversations PRIMARY KEY (id)
);
INSERT INTO "conversations" VALUES('weight','api',NULL,'bot','{"language":"en","facts":{"products":["F2"],"region":null,"order":null,"purchased":null},"last":[{"question":"How long is the warranty?","facts":{"products":["F2"],"region":null,"order":null,"purchased":null},"intent":"warranty_question","specialist":"warranty","routed_by":"classifier","confidence":0.9944792985916138,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["1e8c9012cc3a","d66de4ec02eb"]}',2,1.79894058952324628827e+09,1.79894058966094708444e+09,NULL,1,'en',NULL);
INSERT INTO "conversations" VALUES('c1','api',NULL,'resolved','{}',4,1.79894058966587877274e+09,1.7989405898337278366e+09,NULL,1,'en',NULL);
INSERT INTO "conversations" VALUES('c2','api',NULL,'waiting','{"language":"en","facts":{"products":[],"region":null,"order":null,"purchased":null},"last":[{"question":"Can you gift wrap my order?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9695669412612915,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["dd8d4702f829"]}',2,1.79894058972964572908e+09,1.79894058977076578146e+09,NULL,1,'en',NULL);
INSERT INTO "conversations" VALUES('c3','api',NULL,'waiting','{"language":"en","facts":{"products":[],"region":null,"order":null,"purchased":null},"last":[{"question":"Is gift wrapping available?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9918385148048401,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["690c3735e0de"]}',2,1.79894058978085803982e+09,1.79894058981903314595e+09,NULL,1,'en',NULL);
INSERT INTO "conversations" VALUES('order','api','ann','bot','{"language":"en","facts":{"products":["L1"],"region":"EU","order":"5001","purchased":"2026-12-24"},"last":[{"question":"Where is order 5001?","facts":{"products":["L1"],"region":"EU","order":"5001","purchased":"2026-12-24"},"intent":"order_status","specialist":"billing","routed_by":"classifier","confidence":0.9961028099060059,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["36ddaec0e6c8"]}',1,1.79894059181759881976e+09,1.79894059183517408375e+09,NULL,1,'en',NULL);
INSERT INTO "conversations" VALUES('person','api',NULL,'human','{"language":"en","facts":{"products":[],"region":null,"order":null,"purchased":null},"last":[],"subject":"","waiting":[],"need":null,"options":[],"asked":[]}',3,1.7989405918389303684e+09,1.79894059185777688029e+09,NULL,1,'en',NULL);
INSERT INTO "conversations" VALUES('paid','api','ann','waiting','{"language":"en","facts":{"products":["L1"],"region":"EU","order":"5001","purchased":"2026-12-24"},"last":[{"question":"Please refund order 5001","facts":{"products":["L1"],"region":"EU","order":"5001","purchased":"2026-12-24"},"intent":"refund","specialist":"billing","routed_by":"classifier","confidence":0.9974408149719238,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["9cf65cef975d"]}',2,1.79894059186101245876e+09,1.79894059191449165349e+09,NULL,1,'en',NULL);
INSERT INTO "conversations" VALUES('waiting','api','bob','waiting','{"language":"en","facts":{"products":["F2","L1"],"region":"US","order":"5002","purchased":"2026-12-24"},"last":[{"question":"Please refund order 5002","facts":{"products":["F2","L1"],"region":"US","order":"5002","purchased":"2026-12-24"},"intent":"refund","specialist":"billing","routed_by":"classifier","confidence":0.9974408149719238,"priority":"normal"}],"subject":"","waiting":[],"need":null,"options":[],"asked":["ed4f41996af2"]}',2,1.7989405920750317574e+09,1.79894059214049506188e+09,NULL,1,'en',NULL);
CREATE TABLE copies (
	id INTEGER NOT NULL, 
	copy TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	files JSON, 
	edited_at DOUBLE NOT NULL, 
	taken BOOLEAN NOT NULL, process TEXT, 
	CONSTRAINT pk_copies PRIMARY KEY (id)
);
CREATE TABLE corrections (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	conversation_id TEXT NOT NULL, 
	turn_id INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	was TEXT NOT NULL, 
	intent TEXT NOT NULL, 
	status TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT fk_corrections_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id), 
	CONSTRAINT fk_corrections_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
CREATE TABLE document_log (
	id INTEGER NOT NULL, 
	document TEXT NOT NULL, 
	revision_id TEXT NOT NULL, 
	event TEXT NOT NULL, 
	actor TEXT, 
	note TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_document_log PRIMARY KEY (id)
);
INSERT INTO "document_log" VALUES(1,'payment','167a629e5e25101b6f8c4913c9972669','imported',NULL,'knowledge/billing/payment.md',1.79894058285614609721e+09);
INSERT INTO "document_log" VALUES(2,'returns','ed52959ec879295e69a206b332c8476b','imported',NULL,'knowledge/billing/returns.md',1.79894058285614609721e+09);
INSERT INTO "document_log" VALUES(3,'f2-manual','eb0fddc5158144524b5ec53e743ce0b9','imported',NULL,'knowledge/product/f2-manual.md',1.79894058285614609721e+09);
INSERT INTO "document_log" VALUES(4,'l1-manual','0f3d42e488981ffe3edd2241376a9251','imported',NULL,'knowledge/product/l1-manual.md',1.79894058285614609721e+09);
INSERT INTO "document_log" VALUES(5,'warranty','4bf17453849a196e18e6849ab553387d','imported',NULL,'knowledge/warranty/warranty.md',1.79894058285614609721e+09);
INSERT INTO "document_log" VALUES(6,'payment','2317434fc5acef6e65516cc87bd976dd','published','mira','',1.79894058921430134777e+09);
INSERT INTO "document_log" VALUES(7,'payment','2317434fc5acef6e65516cc87bd976dd','exported','root','knowledge/billing/payment.md',1.7989405892671546936e+09);
INSERT INTO "document_log" VALUES(8,'payment','2317434fc5acef6e65516cc87bd976dd','imported',NULL,'knowledge/billing/payment.md',1.79894058928973364823e+09);
INSERT INTO "document_log" VALUES(9,'payment','5a77391aaf54063495821554342946ee','imported',NULL,'knowledge/billing/payment.md',1.79894058933522534371e+09);
INSERT INTO "document_log" VALUES(10,'warranty','9cc52779a349f94d66492bdc41f31d63','published','mira','',1798940589.35319);
INSERT INTO "document_log" VALUES(11,'warranty','9cc52779a349f94d66492bdc41f31d63','exported','root','knowledge/warranty/warranty.md',1.79894058943769717217e+09);
INSERT INTO "document_log" VALUES(12,'warranty','9cc52779a349f94d66492bdc41f31d63','imported',NULL,'knowledge/warranty/warranty.md',1.79894058947245788571e+09);
INSERT INTO "document_log" VALUES(13,'bulbs','45c7793a652c05fdf2f2de16315efac0','published','mira','',1.79894058948624968531e+09);
INSERT INTO "document_log" VALUES(14,'f2-manual','eb0fddc5158144524b5ec53e743ce0b9','withdrawn','mira','',1.79894058958335185047e+09);
INSERT INTO "document_log" VALUES(15,'article-6d1a4366','377ec1a2c6bdac02042a163f97acebff','published','root','article 1',1.79894059175593709946e+09);
CREATE TABLE duties (
	name TEXT NOT NULL, 
	process_id TEXT NOT NULL, 
	CONSTRAINT pk_duties PRIMARY KEY (name), 
	CONSTRAINT fk_duties_process_id FOREIGN KEY(process_id) REFERENCES processes (id) ON DELETE CASCADE
);
CREATE TABLE events (
	id INTEGER NOT NULL, 
	conversation_id TEXT NOT NULL, 
	turn_id INTEGER, 
	part INTEGER, 
	kind TEXT NOT NULL, 
	handoff_id TEXT, 
	ms DOUBLE, 
	tokens INTEGER NOT NULL, 
	data JSON NOT NULL, 
	config_version TEXT, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (id), 
	CONSTRAINT fk_events_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id)
);
INSERT INTO "events" VALUES(1,'weight',1,0,'route',NULL,8.8,0,'{"part":0,"question":"How much does the F2 weigh?","facts":{"products":["F2"],"region":null,"order":null,"purchased":null},"intent":"product_question","specialist":"product","routed_by":"classifier","confidence":0.9974013566970825,"priority":"normal"}','4ce6f19ed3d2',1.7989405895747282505e+09);
INSERT INTO "events" VALUES(2,'weight',1,0,'handoff','h-45c7bb0c6856',9.2,0,'{"handoff_id":"h-45c7bb0c6856","from":"front_desk","to":"product","reason":"product_question","confidence":1.0,"question":"How much does the F2 weigh?","facts":{"product":"F2"},"artifacts":[{"id":"a-8085ea5d566f2dc2","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}','4ce6f19ed3d2',1.7989405895747282505e+09);
INSERT INTO "events" VALUES(3,'weight',1,0,'outcome','h-45c7bb0c6856',26.1,0,'{"handoff_id":"h-45c7bb0c6856","specialist":"product","outcome":"Resolved","claims":["The F2 weighs 7 kg."]}','4ce6f19ed3d2',1.7989405895747282505e+09);
INSERT INTO "events" VALUES(4,'weight',1,0,'search','h-45c7bb0c6856',26.2,0,'{"handoff_id":"h-45c7bb0c6856","query":"How much does the product weigh?","read":[["eb0fddc5158144524b5ec53e743ce0b9",0,0.98],["45c7793a652c05fdf2f2de16315efac0",0,0.0],["5a77391aaf54063495821554342946ee",0,0.0]]}','4ce6f19ed3d2',1.7989405895747282505e+09);
INSERT INTO "events" VALUES(5,'weight',1,0,'card',NULL,26.9,0,'{"specialist":"product","quote":"The F2 weighs 7 kg.","document":"f2-manual","version":"M2","section":"Weight","uncertainty":null,"title":"F2 manual","page":null,"revision":"eb0fddc5158144524b5ec53e743ce0b9"}','4ce6f19ed3d2',1.7989405895747282505e+09);
INSERT INTO "events" VALUES(6,'weight',1,0,'decision',NULL,26.9,0,'{"specialist":"product","status":"answered","set_aside":[],"reason":null,"need":null,"why":"","hops":1}','4ce6f19ed3d2',1.7989405895747282505e+09);
INSERT INTO "events" VALUES(7,'weight',1,NULL,'reply',NULL,51.0,0,'{"outcome":"answered","escalation":null}','4ce6f19ed3d2',1.7989405895747282505e+09);
INSERT INTO "events" VALUES(8,'weight',2,0,'route',NULL,11.3,0,'{"part":0,"question":"How long is the warranty?","facts":{"products":["F2"],"region":null,"order":null,"purchased":null},"intent":"warranty_question","specialist":"warranty","routed_by":"classifier","confidence":0.9944792985916138,"priority":"normal"}','4ce6f19ed3d2',1.79894058966094708444e+09);
INSERT INTO "events" VALUES(9,'weight',2,0,'handoff','h-1ef2007506a9',11.5,0,'{"handoff_id":"h-1ef2007506a9","from":"front_desk","to":"warranty","reason":"warranty_question","confidence":0.99,"question":"How long is the warranty?","facts":{"product":"F2"},"artifacts":[{"id":"a-3b9b6465be4065b6","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}','4ce6f19ed3d2',1.79894058966094708444e+09);
INSERT INTO "events" VALUES(10,'weight',2,0,'outcome','h-1ef2007506a9',45.4,0,'{"handoff_id":"h-1ef2007506a9","specialist":"warranty","outcome":"Resolved","claims":["The warranty lasts 36 months."]}','4ce6f19ed3d2',1.79894058966094708444e+09);
INSERT INTO "events" VALUES(11,'weight',2,0,'search','h-1ef2007506a9',45.4,0,'{"handoff_id":"h-1ef2007506a9","query":"How long is the warranty?","read":[]}','4ce6f19ed3d2',1.79894058966094708444e+09);
INSERT INTO "events" VALUES(12,'weight',2,0,'card',NULL,58.5,0,'{"specialist":"warranty","quote":"The warranty lasts 36 months.","document":"warranty","version":"W2","section":"Warranty","uncertainty":null,"title":"Warranty","page":null,"revision":"9cc52779a349f94d66492bdc41f31d63"}','4ce6f19ed3d2',1.79894058966094708444e+09);
INSERT INTO "events" VALUES(13,'weight',2,0,'decision',NULL,58.5,0,'{"specialist":"warranty","status":"answered","set_aside":[],"reason":null,"need":null,"why":"","hops":1}','4ce6f19ed3d2',1.79894058966094708444e+09);
INSERT INTO "events" VALUES(14,'weight',2,NULL,'reply',NULL,62.0,0,'{"outcome":"answered","escalation":null}','4ce6f19ed3d2',1.79894058966094708444e+09);
INSERT INTO "events" VALUES(15,'c1',NULL,NULL,'state',NULL,NULL,0,'{"from":"bot","to":"waiting","change":"escalate"}',NULL,1.79894058970976638799e+09);
INSERT INTO "events" VALUES(16,'c1',3,0,'route',NULL,15.2,0,'{"part":0,"question":"Do you offer gift wrapping?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9973940849304199,"priority":"normal"}','4ce6f19ed3d2',1.79894058970976638799e+09);
INSERT INTO "events" VALUES(17,'c1',3,0,'handoff','h-26f48247c217',15.6,0,'{"handoff_id":"h-26f48247c217","from":"front_desk","to":"billing","reason":"billing_question","confidence":1.0,"question":"Do you offer gift wrapping?","facts":{},"artifacts":[{"id":"a-0861ac0998a03a61","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}','4ce6f19ed3d2',1.79894058970976638799e+09);
INSERT INTO "events" VALUES(18,'c1',3,0,'outcome','h-26f48247c217',40.4,0,'{"handoff_id":"h-26f48247c217","specialist":"billing","outcome":"Escalate","claims":[]}','4ce6f19ed3d2',1.79894058970976638799e+09);
INSERT INTO "events" VALUES(19,'c1',3,0,'search','h-26f48247c217',40.5,0,'{"handoff_id":"h-26f48247c217","query":"Do you offer gift wrapping?","read":[["ed52959ec879295e69a206b332c8476b",0,0.027],["0f3d42e488981ffe3edd2241376a9251",1,0.009],["5a77391aaf54063495821554342946ee",0,0.004],["0f3d42e488981ffe3edd2241376a9251",2,0.003],["9cc52779a349f94d66492bdc41f31d63",0,0.002]]}','4ce6f19ed3d2',1.79894058970976638799e+09);
INSERT INTO "events" VALUES(20,'c1',3,0,'decision',NULL,41.6,0,'{"specialist":"billing","status":"escalated","set_aside":[],"reason":"no_evidence","need":null,"why":"","hops":1}','4ce6f19ed3d2',1.79894058970976638799e+09);
INSERT INTO "events" VALUES(21,'c1',3,NULL,'reply',NULL,44.0,0,'{"outcome":"escalated","escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":1}}','4ce6f19ed3d2',1.79894058970976638799e+09);
INSERT INTO "events" VALUES(22,'c2',NULL,NULL,'state',NULL,NULL,0,'{"from":"bot","to":"waiting","change":"escalate"}',NULL,1.79894058977076578146e+09);
INSERT INTO "events" VALUES(23,'c2',4,0,'route',NULL,14.2,0,'{"part":0,"question":"Can you gift wrap my order?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9695669412612915,"priority":"normal"}','4ce6f19ed3d2',1.79894058977076578146e+09);
INSERT INTO "events" VALUES(24,'c2',4,0,'handoff','h-bd3603f4eb05',14.5,0,'{"handoff_id":"h-bd3603f4eb05","from":"front_desk","to":"billing","reason":"billing_question","confidence":0.97,"question":"Can you gift wrap my order?","facts":{},"artifacts":[{"id":"a-92998030d995a005","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}','4ce6f19ed3d2',1.79894058977076578146e+09);
INSERT INTO "events" VALUES(25,'c2',4,0,'outcome','h-bd3603f4eb05',38.1,0,'{"handoff_id":"h-bd3603f4eb05","specialist":"billing","outcome":"Escalate","claims":[]}','4ce6f19ed3d2',1.79894058977076578146e+09);
INSERT INTO "events" VALUES(26,'c2',4,0,'search','h-bd3603f4eb05',38.2,0,'{"handoff_id":"h-bd3603f4eb05","query":"Can you gift wrap my order?","read":[["ed52959ec879295e69a206b332c8476b",0,0.034],["5a77391aaf54063495821554342946ee",0,0.006],["0f3d42e488981ffe3edd2241376a9251",1,0.003],["0f3d42e488981ffe3edd2241376a9251",2,0.001],["45c7793a652c05fdf2f2de16315efac0",0,0.001]]}','4ce6f19ed3d2',1.79894058977076578146e+09);
INSERT INTO "events" VALUES(27,'c2',4,0,'decision',NULL,38.7,0,'{"specialist":"billing","status":"escalated","set_aside":[],"reason":"no_evidence","need":null,"why":"","hops":1}','4ce6f19ed3d2',1.79894058977076578146e+09);
INSERT INTO "events" VALUES(28,'c2',4,NULL,'reply',NULL,41.0,0,'{"outcome":"escalated","escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":2}}','4ce6f19ed3d2',1.79894058977076578146e+09);
INSERT INTO "events" VALUES(29,'c3',NULL,NULL,'state',NULL,NULL,0,'{"from":"bot","to":"waiting","change":"escalate"}',NULL,1.79894058981903314595e+09);
INSERT INTO "events" VALUES(30,'c3',5,0,'route',NULL,9.1,0,'{"part":0,"question":"Is gift wrapping available?","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"billing_question","specialist":"billing","routed_by":"classifier","confidence":0.9918385148048401,"priority":"normal"}','4ce6f19ed3d2',1.79894058981903314595e+09);
INSERT INTO "events" VALUES(31,'c3',5,0,'handoff','h-841b7e01c13e',9.3,0,'{"handoff_id":"h-841b7e01c13e","from":"front_desk","to":"billing","reason":"billing_question","confidence":0.99,"question":"Is gift wrapping available?","facts":{},"artifacts":[{"id":"a-d4eb8a8e9cd55da4","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}','4ce6f19ed3d2',1.79894058981903314595e+09);
INSERT INTO "events" VALUES(32,'c3',5,0,'outcome','h-841b7e01c13e',34.9,0,'{"handoff_id":"h-841b7e01c13e","specialist":"billing","outcome":"Escalate","claims":[]}','4ce6f19ed3d2',1.79894058981903314595e+09);
INSERT INTO "events" VALUES(33,'c3',5,0,'search','h-841b7e01c13e',34.9,0,'{"handoff_id":"h-841b7e01c13e","query":"Is gift wrapping available?","read":[["0f3d42e488981ffe3edd2241376a9251",1,0.029],["ed52959ec879295e69a206b332c8476b",0,0.008],["5a77391aaf54063495821554342946ee",0,0.004],["45c7793a652c05fdf2f2de16315efac0",0,0.003],["0f3d42e488981ffe3edd2241376a9251",2,0.001]]}','4ce6f19ed3d2',1.79894058981903314595e+09);
INSERT INTO "events" VALUES(34,'c3',5,0,'decision',NULL,35.4,0,'{"specialist":"billing","status":"escalated","set_aside":[],"reason":"no_evidence","need":null,"why":"","hops":1}','4ce6f19ed3d2',1.79894058981903314595e+09);
INSERT INTO "events" VALUES(35,'c3',5,NULL,'reply',NULL,38.0,0,'{"outcome":"escalated","escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":3}}','4ce6f19ed3d2',1.79894058981903314595e+09);
INSERT INTO "events" VALUES(36,'c1',NULL,NULL,'state',NULL,NULL,0,'{"from":"waiting","to":"human","change":"take_over"}',NULL,1.79894058982416343685e+09);
INSERT INTO "events" VALUES(37,'c1',NULL,NULL,'staff',NULL,NULL,0,'{"action":"agent_reply","agent":"kim"}',NULL,1.79894058982416343685e+09);
INSERT INTO "events" VALUES(38,'c1',NULL,NULL,'state',NULL,NULL,0,'{"from":"human","to":"resolved","change":"resolve"}',NULL,1.7989405898337278366e+09);
INSERT INTO "events" VALUES(39,'c1',NULL,NULL,'staff',NULL,NULL,0,'{"action":"resolve","agent":"kim"}',NULL,1.7989405898337278366e+09);
INSERT INTO "events" VALUES(40,'order',6,0,'route',NULL,13.3,0,'{"part":0,"question":"Where is order 5001?","facts":{"products":[],"region":null,"order":"5001","purchased":null},"intent":"order_status","specialist":"billing","routed_by":"classifier","confidence":0.9961028099060059,"priority":"normal"}','4ce6f19ed3d2',1.79894059183517408375e+09);
INSERT INTO "events" VALUES(41,'order',6,0,'handoff','h-2c312561a5f3',13.6,0,'{"handoff_id":"h-2c312561a5f3","from":"front_desk","to":"billing","reason":"order_status","confidence":1.0,"question":"Where is order 5001?","facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-da9b14b504d29655","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}','4ce6f19ed3d2',1.79894059183517408375e+09);
INSERT INTO "events" VALUES(42,'order',6,0,'outcome','h-2c312561a5f3',13.9,0,'{"handoff_id":"h-2c312561a5f3","specialist":"billing","outcome":"Resolved","claims":[]}','4ce6f19ed3d2',1.79894059183517408375e+09);
INSERT INTO "events" VALUES(43,'order',6,0,'search','h-2c312561a5f3',13.9,0,'{"handoff_id":"h-2c312561a5f3","query":"Where is ?","read":[]}','4ce6f19ed3d2',1.79894059183517408375e+09);
INSERT INTO "events" VALUES(44,'order',6,0,'card',NULL,14.2,0,'{"specialist":"billing","quote":"Order 5001, placed on 2026-12-24\n• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet","document":"orders","version":"current","section":"5001","uncertainty":null,"title":"","page":null,"revision":null}','4ce6f19ed3d2',1.79894059183517408375e+09);
INSERT INTO "events" VALUES(45,'order',6,0,'decision',NULL,14.3,0,'{"specialist":"billing","status":"answered","set_aside":[],"reason":null,"need":null,"why":"","hops":1}','4ce6f19ed3d2',1.79894059183517408375e+09);
INSERT INTO "events" VALUES(46,'order',6,NULL,'reply',NULL,18.0,0,'{"outcome":"answered","escalation":null}','4ce6f19ed3d2',1.79894059183517408375e+09);
INSERT INTO "events" VALUES(47,'person',NULL,NULL,'state',NULL,NULL,0,'{"from":"bot","to":"human","change":"ask_for_person"}',NULL,1.79894059184985065456e+09);
INSERT INTO "events" VALUES(48,'person',7,0,'route',NULL,8.4,0,'{"part":0,"question":"I want to talk to a person","facts":{"products":[],"region":null,"order":null,"purchased":null},"intent":"human","specialist":"front_desk","routed_by":"classifier","confidence":0.9954450130462646,"priority":"normal"}','4ce6f19ed3d2',1.79894059184985065456e+09);
INSERT INTO "events" VALUES(49,'person',7,0,'decision',NULL,8.5,0,'{"specialist":"front_desk","status":"escalated","set_aside":[],"reason":"asked_for_human","need":null,"why":"","hops":0}','4ce6f19ed3d2',1.79894059184985065456e+09);
INSERT INTO "events" VALUES(50,'person',7,NULL,'reply',NULL,11.0,0,'{"outcome":"escalated","escalation":{"reason":"asked_for_human","reasons":["asked_for_human"],"ticket":4}}','4ce6f19ed3d2',1.79894059184985065456e+09);
INSERT INTO "events" VALUES(51,'person',NULL,NULL,'staff',NULL,NULL,0,'{"action":"agent_reply","agent":"kim"}',NULL,1.79894059185777688029e+09);
INSERT INTO "events" VALUES(52,'paid',NULL,NULL,'proposal',NULL,NULL,0,'{"action":"proposed","proposal":1,"agent":null}',NULL,1.79894059191449165349e+09);
INSERT INTO "events" VALUES(53,'paid',NULL,NULL,'state',NULL,NULL,0,'{"from":"bot","to":"waiting","change":"escalate"}',NULL,1.79894059191449165349e+09);
INSERT INTO "events" VALUES(54,'paid',8,0,'route',NULL,10.8,0,'{"part":0,"question":"Please refund order 5001","facts":{"products":[],"region":null,"order":"5001","purchased":null},"intent":"refund","specialist":"billing","routed_by":"classifier","confidence":0.9974408149719238,"priority":"normal"}','4ce6f19ed3d2',1.79894059191449165349e+09);
INSERT INTO "events" VALUES(55,'paid',8,0,'handoff','h-01c4679b1d01',11.0,0,'{"handoff_id":"h-01c4679b1d01","from":"front_desk","to":"billing","reason":"refund","confidence":1.0,"question":"Please refund order 5001","facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-163f1f2eb17bbdd9","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}','4ce6f19ed3d2',1.79894059191449165349e+09);
INSERT INTO "events" VALUES(56,'paid',8,0,'outcome','h-01c4679b1d01',48.9,0,'{"handoff_id":"h-01c4679b1d01","specialist":"billing","outcome":"Escalate","claims":[]}','4ce6f19ed3d2',1.79894059191449165349e+09);
INSERT INTO "events" VALUES(57,'paid',8,0,'search','h-01c4679b1d01',48.9,0,'{"handoff_id":"h-01c4679b1d01","query":"Please refund","read":[]}','4ce6f19ed3d2',1.79894059191449165349e+09);
INSERT INTO "events" VALUES(58,'paid',8,0,'decision',NULL,50.9,0,'{"specialist":"billing","status":"escalated","set_aside":[],"reason":"approval","need":null,"why":"","hops":1}','4ce6f19ed3d2',1.79894059191449165349e+09);
INSERT INTO "events" VALUES(59,'paid',8,NULL,'reply',NULL,53.0,0,'{"outcome":"escalated","escalation":{"reason":"approval","reasons":["approval"],"ticket":5}}','4ce6f19ed3d2',1.79894059191449165349e+09);
INSERT INTO "events" VALUES(60,'paid',NULL,NULL,'proposal',NULL,NULL,0,'{"action":"approved","proposal":1,"agent":"kim"}',NULL,1.79894059200887608531e+09);
INSERT INTO "events" VALUES(61,'paid',NULL,NULL,'proposal',NULL,NULL,0,'{"action":"paid","proposal":1,"agent":null}',NULL,1798940592.03968);
INSERT INTO "events" VALUES(62,'waiting',NULL,NULL,'proposal',NULL,NULL,0,'{"action":"proposed","proposal":2,"agent":null}',NULL,1.79894059214049506188e+09);
INSERT INTO "events" VALUES(63,'waiting',NULL,NULL,'state',NULL,NULL,0,'{"from":"bot","to":"waiting","change":"escalate"}',NULL,1.79894059214049506188e+09);
INSERT INTO "events" VALUES(64,'waiting',9,0,'route',NULL,13.5,0,'{"part":0,"question":"Please refund order 5002","facts":{"products":[],"region":null,"order":"5002","purchased":null},"intent":"refund","specialist":"billing","routed_by":"classifier","confidence":0.9974408149719238,"priority":"normal"}','4ce6f19ed3d2',1.79894059214049506188e+09);
INSERT INTO "events" VALUES(65,'waiting',9,0,'handoff','h-3bf307a1b9cb',13.9,0,'{"handoff_id":"h-3bf307a1b9cb","from":"front_desk","to":"billing","reason":"refund","confidence":1.0,"question":"Please refund order 5002","facts":{"region":"US","order":"5002","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-074ac71125304653","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}','4ce6f19ed3d2',1.79894059214049506188e+09);
INSERT INTO "events" VALUES(66,'waiting',9,0,'outcome','h-3bf307a1b9cb',62.3,0,'{"handoff_id":"h-3bf307a1b9cb","specialist":"billing","outcome":"Escalate","claims":[]}','4ce6f19ed3d2',1.79894059214049506188e+09);
INSERT INTO "events" VALUES(67,'waiting',9,0,'search','h-3bf307a1b9cb',62.4,0,'{"handoff_id":"h-3bf307a1b9cb","query":"Please refund","read":[]}','4ce6f19ed3d2',1.79894059214049506188e+09);
INSERT INTO "events" VALUES(68,'waiting',9,0,'decision',NULL,62.6,0,'{"specialist":"billing","status":"escalated","set_aside":[],"reason":"approval","need":null,"why":"","hops":1}','4ce6f19ed3d2',1.79894059214049506188e+09);
INSERT INTO "events" VALUES(69,'waiting',9,NULL,'reply',NULL,65.0,0,'{"outcome":"escalated","escalation":{"reason":"approval","reasons":["approval"],"ticket":6}}','4ce6f19ed3d2',1.79894059214049506188e+09);
CREATE TABLE facts (
	id INTEGER NOT NULL, 
	conversation_id TEXT NOT NULL, 
	turn_id INTEGER, 
	subject INTEGER, 
	measure TEXT NOT NULL, 
	label TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	language TEXT NOT NULL, 
	specialist TEXT NOT NULL, 
	amount DOUBLE NOT NULL, 
	extra DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	until DOUBLE, 
	day TEXT, 
	CONSTRAINT pk_facts PRIMARY KEY (id), 
	CONSTRAINT fk_facts_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id)
);
INSERT INTO "facts" VALUES(1,'weight',1,0,'Question','["classifier",["product"],"answered",null,false,[]]','api','en','product',0.0,0.0,1.7989405895747282505e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(2,'weight',1,0,'Latency','["specialists",20.0]','api','en','product',17.3,0.0,1.7989405895747282505e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(3,'weight',1,0,'Latency','["checks",1.0]','api','en','product',7.99999999999997157829e-01,0.0,1.7989405895747282505e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(4,'weight',1,NULL,'FirstReply','["answered"]','api','en','product',0.0,0.0,1.7989405895747282505e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(5,'weight',1,NULL,'Latency','["reply",70.0]','api','en','product',51.0,0.0,1.7989405895747282505e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(6,'weight',1,NULL,'Latency','["routing",10.0]','api','en','product',8.8,0.0,1.7989405895747282505e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(7,'weight',1,NULL,'Visit','["assumed","product"]','api','en','product',0.0,0.0,1.7989405895747282505e+09,1.79894058966094708444e+09,'2027-01-03');
INSERT INTO "facts" VALUES(8,'weight',2,0,'Question','["classifier",["warranty"],"answered",null,false,[]]','api','en','warranty',0.0,0.0,1.79894058966094708444e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(9,'weight',2,0,'Latency','["specialists",50.0]','api','en','warranty',3.40999999999999943152e+01,0.0,1.79894058966094708444e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(10,'weight',2,0,'Latency','["checks",15.0]','api','en','warranty',1.31000000000000014208e+01,0.0,1.79894058966094708444e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(11,'weight',2,NULL,'FirstReply','["answered"]','api','en','warranty',0.0,0.0,1.79894058966094708444e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(12,'weight',2,NULL,'Latency','["reply",70.0]','api','en','warranty',62.0,0.0,1.79894058966094708444e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(13,'weight',2,NULL,'Latency','["routing",15.0]','api','en','warranty',11.3,0.0,1.79894058966094708444e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(14,'c1',3,0,'Question','["classifier",["billing"],"escalated","no_evidence",false,[]]','api','en','billing',0.0,0.0,1.79894058970976638799e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(15,'c1',3,0,'Latency','["specialists",30.0]','api','en','billing',25.2,0.0,1.79894058970976638799e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(16,'c1',3,0,'Latency','["checks",1.5]','api','en','billing',1.20000000000000284217e+00,0.0,1.79894058970976638799e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(17,'c1',3,NULL,'FirstReply','["escalated"]','api','en','billing',0.0,0.0,1.79894058970976638799e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(18,'c1',3,NULL,'Latency','["reply",50.0]','api','en','billing',44.0,0.0,1.79894058970976638799e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(19,'c1',3,NULL,'Latency','["routing",20.0]','api','en','billing',15.2,0.0,1.79894058970976638799e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(21,'c1',3,NULL,'Visit','["staff","billing"]','api','en','billing',0.0,0.0,1.79894058970976638799e+09,1.79894058982416343685e+09,'2027-01-03');
INSERT INTO "facts" VALUES(22,'c2',4,0,'Question','["classifier",["billing"],"escalated","no_evidence",false,[]]','api','en','billing',0.0,0.0,1.79894058977076578146e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(23,'c2',4,0,'Latency','["specialists",30.0]','api','en','billing',2.39000000000000021324e+01,0.0,1.79894058977076578146e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(24,'c2',4,0,'Latency','["checks",1.0]','api','en','billing',6.00000000000001421085e-01,0.0,1.79894058977076578146e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(25,'c2',4,NULL,'FirstReply','["escalated"]','api','en','billing',0.0,0.0,1.79894058977076578146e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(26,'c2',4,NULL,'Latency','["reply",50.0]','api','en','billing',41.0,0.0,1.79894058977076578146e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(27,'c2',4,NULL,'Latency','["routing",15.0]','api','en','billing',14.2,0.0,1.79894058977076578146e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(28,'c2',4,2,'Ticket','["no_evidence",null]','api','en','billing',0.0,0.0,1.79894058977076578146e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(29,'c2',4,NULL,'Visit','["staff","billing"]','api','en','billing',0.0,0.0,1.79894058977076578146e+09,1.79894058977076578146e+09,'2027-01-03');
INSERT INTO "facts" VALUES(30,'c3',5,0,'Question','["classifier",["billing"],"escalated","no_evidence",false,[]]','api','en','billing',0.0,0.0,1.79894058981903314595e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(31,'c3',5,0,'Latency','["specialists",30.0]','api','en','billing',2.57999999999999971586e+01,0.0,1.79894058981903314595e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(32,'c3',5,0,'Latency','["checks",1.0]','api','en','billing',0.5,0.0,1.79894058981903314595e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(33,'c3',5,NULL,'FirstReply','["escalated"]','api','en','billing',0.0,0.0,1.79894058981903314595e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(34,'c3',5,NULL,'Latency','["reply",50.0]','api','en','billing',38.0,0.0,1.79894058981903314595e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(35,'c3',5,NULL,'Latency','["routing",10.0]','api','en','billing',9.1,0.0,1.79894058981903314595e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(36,'c3',5,3,'Ticket','["no_evidence",null]','api','en','billing',0.0,0.0,1.79894058981903314595e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(37,'c3',5,NULL,'Visit','["staff","billing"]','api','en','billing',0.0,0.0,1.79894058981903314595e+09,1.79894058981903314595e+09,'2027-01-03');
INSERT INTO "facts" VALUES(38,'c1',3,1,'Ticket','["no_evidence",1.0]','api','en','billing',1.143970489501953125e-01,0.0,1.79894058970976638799e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(39,'order',6,0,'Question','["classifier",["billing"],"answered",null,false,[]]','api','en','billing',0.0,0.0,1.79894059183517408375e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(40,'order',6,0,'Latency','["specialists",1.0]','api','en','billing',5.99999999999999644728e-01,0.0,1.79894059183517408375e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(41,'order',6,0,'Latency','["checks",1.0]','api','en','billing',4.00000000000000355271e-01,0.0,1.79894059183517408375e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(42,'order',6,NULL,'FirstReply','["answered"]','api','en','billing',0.0,0.0,1.79894059183517408375e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(43,'order',6,NULL,'Latency','["reply",20.0]','api','en','billing',18.0,0.0,1.79894059183517408375e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(44,'order',6,NULL,'Latency','["routing",15.0]','api','en','billing',13.3,0.0,1.79894059183517408375e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(45,'order',6,NULL,'Visit','["assumed","billing"]','api','en','billing',0.0,0.0,1.79894059183517408375e+09,1.79894059183517408375e+09,'2027-01-03');
INSERT INTO "facts" VALUES(46,'person',7,0,'Question','["classifier",[],"escalated","asked_for_human",false,[]]','api','en','front_desk',0.0,0.0,1.79894059184985065456e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(47,'person',7,NULL,'FirstReply','["escalated"]','api','en','front_desk',0.0,0.0,1.79894059184985065456e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(48,'person',7,NULL,'Latency','["reply",15.0]','api','en','front_desk',11.0,0.0,1.79894059184985065456e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(49,'person',7,NULL,'Latency','["routing",10.0]','api','en','front_desk',8.4,0.0,1.79894059184985065456e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(51,'person',7,NULL,'Visit','["staff","front_desk"]','api','en','front_desk',0.0,0.0,1.79894059184985065456e+09,1.79894059185777688029e+09,'2027-01-03');
INSERT INTO "facts" VALUES(52,'person',7,4,'Ticket','["asked_for_human",1.0]','api','en','front_desk',7.9262256622314453125e-03,0.0,1.79894059184985065456e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(53,'paid',8,0,'Question','["classifier",["billing"],"escalated","approval",false,[]]','api','en','billing',0.0,0.0,1.79894059191449165349e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(54,'paid',8,0,'Latency','["specialists",50.0]','api','en','billing',3.80999999999999943156e+01,0.0,1.79894059191449165349e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(55,'paid',8,0,'Latency','["checks",2.0]','api','en','billing',2.0,0.0,1.79894059191449165349e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(56,'paid',8,NULL,'FirstReply','["escalated"]','api','en','billing',0.0,0.0,1.79894059191449165349e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(57,'paid',8,NULL,'Latency','["reply",70.0]','api','en','billing',53.0,0.0,1.79894059191449165349e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(58,'paid',8,NULL,'Latency','["routing",15.0]','api','en','billing',10.8,0.0,1.79894059191449165349e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(59,'paid',8,5,'Ticket','["approval",null]','api','en','billing',0.0,0.0,1.79894059191449165349e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(60,'paid',8,NULL,'Visit','["staff","billing"]','api','en','billing',0.0,0.0,1.79894059191449165349e+09,1.79894059191449165349e+09,'2027-01-03');
INSERT INTO "facts" VALUES(61,'waiting',9,0,'Question','["classifier",["billing"],"escalated","approval",false,[]]','api','en','billing',0.0,0.0,1.79894059214049506188e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(62,'waiting',9,0,'Latency','["specialists",50.0]','api','en','billing',48.8,0.0,1.79894059214049506188e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(63,'waiting',9,0,'Latency','["checks",1.0]','api','en','billing',3.00000000000004263256e-01,0.0,1.79894059214049506188e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(64,'waiting',9,NULL,'FirstReply','["escalated"]','api','en','billing',0.0,0.0,1.79894059214049506188e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(65,'waiting',9,NULL,'Latency','["reply",70.0]','api','en','billing',65.0,0.0,1.79894059214049506188e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(66,'waiting',9,NULL,'Latency','["routing",15.0]','api','en','billing',13.5,0.0,1.79894059214049506188e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(67,'waiting',9,6,'Ticket','["approval",null]','api','en','billing',0.0,0.0,1.79894059214049506188e+09,NULL,'2027-01-03');
INSERT INTO "facts" VALUES(68,'waiting',9,NULL,'Visit','["staff","billing"]','api','en','billing',0.0,0.0,1.79894059214049506188e+09,1.79894059214049506188e+09,'2027-01-03');
CREATE TABLE fallbacks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	cause TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	lifted_at DOUBLE, 
	lifted_by TEXT
);
CREATE TABLE files (
	id TEXT NOT NULL, 
	conversation_id TEXT NOT NULL, 
	message_id INTEGER NOT NULL, 
	ticket_id INTEGER, 
	place INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	CONSTRAINT pk_files PRIMARY KEY (id), 
	CONSTRAINT fk_files_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id), 
	CONSTRAINT fk_files_message_id FOREIGN KEY(message_id) REFERENCES messages (id), 
	CONSTRAINT fk_files_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id)
);
CREATE TABLE generations (
	id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	revision_ids JSON NOT NULL, 
	created_at DOUBLE NOT NULL, setup JSON, 
	CONSTRAINT pk_generations PRIMARY KEY (id)
);
INSERT INTO "generations" VALUES(1,'7ab4f8d289ec262d5a8db148b8d7b43d','["167a629e5e25101b6f8c4913c9972669","ed52959ec879295e69a206b332c8476b","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","4bf17453849a196e18e6849ab553387d"]',1.79894058285614609721e+09,'{}');
INSERT INTO "generations" VALUES(2,'2bbe060efc6bf084eb48289f6ce8fe17','["2317434fc5acef6e65516cc87bd976dd","ed52959ec879295e69a206b332c8476b","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","4bf17453849a196e18e6849ab553387d"]',1.79894058921430134777e+09,'{}');
INSERT INTO "generations" VALUES(3,'8c8db33c05da0e4f18e0b8f86a1159ce','["5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","4bf17453849a196e18e6849ab553387d"]',1.79894058933522534371e+09,'{}');
INSERT INTO "generations" VALUES(4,'5d32c34c0de26c50bcfa56baa0dea010','["5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","9cc52779a349f94d66492bdc41f31d63"]',1798940589.35319,'{}');
INSERT INTO "generations" VALUES(5,'d853d317b79e83a5cd91a9f5738ec6c7','["5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","45c7793a652c05fdf2f2de16315efac0","eb0fddc5158144524b5ec53e743ce0b9","0f3d42e488981ffe3edd2241376a9251","9cc52779a349f94d66492bdc41f31d63"]',1.79894058948624968531e+09,'{}');
INSERT INTO "generations" VALUES(6,'4641bc3109276af18320294e38a09da2','["5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","45c7793a652c05fdf2f2de16315efac0","0f3d42e488981ffe3edd2241376a9251","9cc52779a349f94d66492bdc41f31d63"]',1.79894058958335185047e+09,'{}');
INSERT INTO "generations" VALUES(7,'64c3a66147b5643ca36bf7c2dd28c959','["377ec1a2c6bdac02042a163f97acebff","5a77391aaf54063495821554342946ee","ed52959ec879295e69a206b332c8476b","45c7793a652c05fdf2f2de16315efac0","0f3d42e488981ffe3edd2241376a9251","9cc52779a349f94d66492bdc41f31d63"]',1.79894059175593709946e+09,'{}');
CREATE TABLE holdings (
	revision_id TEXT NOT NULL, 
	document TEXT NOT NULL, 
	path TEXT NOT NULL, 
	in_folder BOOLEAN NOT NULL, 
	stored BOOLEAN NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	live BOOLEAN NOT NULL, 
	place INTEGER, 
	under TEXT, 
	data BLOB, 
	sidecar BLOB, 
	CONSTRAINT pk_holdings PRIMARY KEY (revision_id), 
	CONSTRAINT fk_holdings_revision_id FOREIGN KEY(revision_id) REFERENCES revisions (id)
);
INSERT INTO "holdings" VALUES('167a629e5e25101b6f8c4913c9972669','payment','billing/payment.md',0,1,0,0,0,'2317434fc5acef6e65516cc87bd976dd',X'2D2D2D0A6B696E643A20706F6C6963790A76657273696F6E3A2042310A2D2D2D0A23205061796D656E7420616E642064656C69766572790A0A2323205761797320746F207061790A0A5765206163636570742063726564697420636172647320616E642050617950616C2E0A0A23232044656C69766572790A0A5374616E646172642064656C69766572792074616B6573203420776F726B696E6720646179732E0A',NULL);
INSERT INTO "holdings" VALUES('ed52959ec879295e69a206b332c8476b','returns','billing/returns.md',1,0,0,1,NULL,NULL,NULL,NULL);
INSERT INTO "holdings" VALUES('eb0fddc5158144524b5ec53e743ce0b9','f2-manual','product/f2-manual.md',1,0,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "holdings" VALUES('0f3d42e488981ffe3edd2241376a9251','l1-manual','product/l1-manual.md',1,0,0,1,NULL,NULL,NULL,NULL);
INSERT INTO "holdings" VALUES('4bf17453849a196e18e6849ab553387d','warranty','warranty/warranty.md',0,1,0,0,0,'9cc52779a349f94d66492bdc41f31d63',X'2D2D2D0A6B696E643A20706F6C6963790A76657273696F6E3A2057310A2D2D2D0A232057617272616E74790A0A23232057617272616E747920706572696F640A0A5468652077617272616E7479206C61737473203234206D6F6E7468732066726F6D207468652064617465206F662070757263686173652E0A',NULL);
INSERT INTO "holdings" VALUES('2317434fc5acef6e65516cc87bd976dd','payment','billing/payment.md',0,0,0,0,1,NULL,X'2D2D2D0A6B696E643A20706F6C6963790A76657273696F6E3A2042320A2D2D2D0A23205061796D656E7420616E642064656C69766572790A0A5374616E646172642064656C69766572792074616B6573203520776F726B696E6720646179732E0A',NULL);
INSERT INTO "holdings" VALUES('5a77391aaf54063495821554342946ee','payment','billing/payment.md',1,0,0,1,NULL,NULL,NULL,NULL);
INSERT INTO "holdings" VALUES('9cc52779a349f94d66492bdc41f31d63','warranty','warranty/warranty.md',1,1,0,1,1,NULL,X'2D2D2D0A6B696E643A20706F6C6963790A76657273696F6E3A2057320A2D2D2D0A232057617272616E74790A0A5468652077617272616E7479206C61737473203336206D6F6E7468732E0A',NULL);
INSERT INTO "holdings" VALUES('45c7793a652c05fdf2f2de16315efac0','bulbs','product/bulbs.md',0,1,0,1,1,NULL,X'2D2D2D0A76657273696F6E3A2055310A2D2D2D0A232042756C62730A0A4576657279206C616D702074616B657320616E204532372062756C622E0A',NULL);
INSERT INTO "holdings" VALUES('377ec1a2c6bdac02042a163f97acebff','article-6d1a4366','billing/article-6d1a4366.md',0,1,0,1,1,NULL,X'2D2D2D0A646F63756D656E743A2061727469636C652D36643161343336360A76657273696F6E3A2027323032372D30312D3033270A7469746C653A20446F20796F75206F666665722067696674207772617070696E673F0A6566666563746976655F66726F6D3A2027323032372D30312D3033270A6C616E67756167653A20656E0A2D2D2D0A0A232049732067696674207772617070696E6720617661696C61626C653F2043616E20796F7520676966742077726170206D79206F726465723F0A0A232320446F20796F75206F666665722067696674207772617070696E673F0A0A57652067696674207772617020616E79206C616D7020666F722024352E205469636B20746865206769667420626F7820617420636865636B6F75742E0A',NULL);
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	conversation_id TEXT NOT NULL, 
	message_id INTEGER, 
	payload JSON NOT NULL, 
	attempts INTEGER NOT NULL, 
	received_at DOUBLE NOT NULL, 
	done_at DOUBLE, 
	turn_id INTEGER, taken_by TEXT, 
	CONSTRAINT pk_inbox PRIMARY KEY (id), 
	CONSTRAINT fk_inbox_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id), 
	CONSTRAINT fk_inbox_message_id FOREIGN KEY(message_id) REFERENCES messages (id)
);
INSERT INTO "inbox" VALUES(1,'weight',1,'{"today":"2027-01-15"}',0,1.79894058952324628827e+09,1.7989405895747282505e+09,1,'vm-13536-3dc817c5');
INSERT INTO "inbox" VALUES(2,'weight',3,'{"today":"2027-01-15"}',0,1.79894058959933781619e+09,1.79894058966094708444e+09,2,'vm-13536-3dc817c5');
INSERT INTO "inbox" VALUES(3,'c1',5,'{}',0,1.79894058966587877274e+09,1.79894058970976638799e+09,3,'vm-13536-3dc817c5');
INSERT INTO "inbox" VALUES(4,'c2',7,'{}',0,1.79894058972964572908e+09,1.79894058977076578146e+09,4,'vm-13536-3dc817c5');
INSERT INTO "inbox" VALUES(5,'c3',9,'{}',0,1.79894058978085803982e+09,1.79894058981903314595e+09,5,'vm-13536-3dc817c5');
INSERT INTO "inbox" VALUES(6,'order',12,'{"today":"2027-01-15"}',0,1.79894059181759881976e+09,1.79894059183517408375e+09,6,'vm-13536-3dc817c5');
INSERT INTO "inbox" VALUES(7,'person',14,'{"today":"2027-01-15"}',0,1.7989405918389303684e+09,1.79894059184985065456e+09,7,'vm-13536-3dc817c5');
INSERT INTO "inbox" VALUES(8,'paid',17,'{}',0,1.79894059186101245876e+09,1.79894059191449165349e+09,8,'vm-13536-3dc817c5');
INSERT INTO "inbox" VALUES(9,'waiting',21,'{}',0,1.7989405920750317574e+09,1.79894059214049506188e+09,9,'vm-13536-3dc817c5');
CREATE TABLE late_parts (
	id INTEGER NOT NULL, 
	conversation_id TEXT NOT NULL, 
	turn_id INTEGER NOT NULL, 
	work JSON NOT NULL, 
	state TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, taken_by TEXT, attempts INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_late_parts PRIMARY KEY (id), 
	CONSTRAINT fk_late_parts_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id), 
	CONSTRAINT fk_late_parts_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
CREATE TABLE links (
	digest TEXT NOT NULL, 
	account TEXT NOT NULL, 
	sets_password BOOLEAN NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_links PRIMARY KEY (digest), 
	CONSTRAINT fk_links_account FOREIGN KEY(account) REFERENCES accounts (name)
);
CREATE TABLE llm_spending (
	day TEXT NOT NULL, 
	tokens BIGINT NOT NULL, 
	CONSTRAINT pk_llm_spending PRIMARY KEY (day)
);
CREATE TABLE messages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	conversation_id TEXT NOT NULL, 
	"key" TEXT, 
	author TEXT NOT NULL, 
	text TEXT NOT NULL, 
	turn_id INTEGER, 
	created_at DOUBLE NOT NULL, kind TEXT DEFAULT 'text' NOT NULL, agent TEXT, edit_of INTEGER, citations JSON, 
	CONSTRAINT fk_messages_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id)
);
INSERT INTO "messages" VALUES(1,'weight',NULL,'customer','How much does the F2 weigh?',NULL,1.79894058952324628827e+09,'text',NULL,NULL,NULL);
INSERT INTO "messages" VALUES(2,'weight',NULL,'bot','“The F2 weighs 7 kg.”
Source: F2 manual (M2), Weight',1,1.7989405895747282505e+09,'text',NULL,NULL,'[{"document":"f2-manual","title":"F2 manual","version":"M2","section":"Weight","page":null,"quote":"The F2 weighs 7 kg.","line":"Source: F2 manual (M2), Weight"}]');
INSERT INTO "messages" VALUES(3,'weight',NULL,'customer','How long is the warranty?',NULL,1.79894058959933781619e+09,'text',NULL,NULL,NULL);
INSERT INTO "messages" VALUES(4,'weight',NULL,'bot','“The warranty lasts 36 months.”
Source: Warranty (W2)',2,1.79894058966094708444e+09,'text',NULL,NULL,'[{"document":"warranty","title":"Warranty","version":"W2","section":"Warranty","page":null,"quote":"The warranty lasts 36 months.","line":"Source: Warranty (W2)"}]');
INSERT INTO "messages" VALUES(5,'c1',NULL,'customer','Do you offer gift wrapping?',NULL,1.79894058966587877274e+09,'text',NULL,NULL,NULL);
INSERT INTO "messages" VALUES(6,'c1',NULL,'bot','I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 1). A person will reply here.',3,1.79894058970976638799e+09,'text',NULL,NULL,'[]');
INSERT INTO "messages" VALUES(7,'c2',NULL,'customer','Can you gift wrap my order?',NULL,1.79894058972964572908e+09,'text',NULL,NULL,NULL);
INSERT INTO "messages" VALUES(8,'c2',NULL,'bot','I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 2). A person will reply here.',4,1.79894058977076578146e+09,'text',NULL,NULL,'[]');
INSERT INTO "messages" VALUES(9,'c3',NULL,'customer','Is gift wrapping available?',NULL,1.79894058978085803982e+09,'text',NULL,NULL,NULL);
INSERT INTO "messages" VALUES(10,'c3',NULL,'bot','I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 3). A person will reply here.',5,1.79894058981903314595e+09,'text',NULL,NULL,'[]');
INSERT INTO "messages" VALUES(11,'c1',NULL,'agent','Hi Ann, thanks for asking! We gift wrap any lamp for $5. Tick the gift box at checkout. Best regards, Kim',NULL,1.79894058982416343685e+09,'text','kim',NULL,'[]');
INSERT INTO "messages" VALUES(12,'order',NULL,'customer','Where is order 5001?',NULL,1.79894059181759881976e+09,'text',NULL,NULL,NULL);
INSERT INTO "messages" VALUES(13,'order',NULL,'bot','Order 5001, placed on 2026-12-24
• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet',6,1.79894059183517408375e+09,'text',NULL,NULL,'[]');
INSERT INTO "messages" VALUES(14,'person',NULL,'customer','I want to talk to a person',NULL,1.7989405918389303684e+09,'text',NULL,NULL,NULL);
INSERT INTO "messages" VALUES(15,'person',NULL,'bot','Of course. I''ve passed this to our team (ticket 4). A person will reply here.',7,1.79894059184985065456e+09,'text',NULL,NULL,'[]');
INSERT INTO "messages" VALUES(16,'person',NULL,'agent','Kim here. 请稍等。',NULL,1.79894059185777688029e+09,'text','kim',NULL,'[]');
INSERT INTO "messages" VALUES(17,'paid',NULL,'customer','Please refund order 5001',NULL,1.79894059186101245876e+09,'text',NULL,NULL,NULL);
INSERT INTO "messages" VALUES(18,'paid',NULL,'bot','I''ve noted your request for order 5001. A member of staff has to decide on it. I''ve passed this to our team (ticket 5). A person will reply here.',8,1.79894059191449165349e+09,'text',NULL,NULL,'[]');
INSERT INTO "messages" VALUES(19,'paid',NULL,'bot','Your refund of 49.90 EUR for order 5001 has been approved. I''ll write again once it has been paid.',NULL,1.79894059200887608531e+09,'decision',NULL,NULL,'[]');
INSERT INTO "messages" VALUES(20,'paid',NULL,'bot','We have paid your refund of 49.90 EUR for order 5001.',NULL,1798940592.03968,'decision',NULL,NULL,'[]');
INSERT INTO "messages" VALUES(21,'waiting',NULL,'customer','Please refund order 5002',NULL,1.7989405920750317574e+09,'text',NULL,NULL,NULL);
INSERT INTO "messages" VALUES(22,'waiting',NULL,'bot','I''ve noted your request for order 5002. A member of staff has to decide on it. I''ve passed this to our team (ticket 6). A person will reply here.',9,1.79894059214049506188e+09,'text',NULL,NULL,'[]');
CREATE TABLE notes (
	id INTEGER NOT NULL, 
	conversation_id TEXT NOT NULL, 
	ticket_id INTEGER NOT NULL, 
	agent TEXT NOT NULL, 
	text TEXT NOT NULL, 
	"key" TEXT, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY (id), 
	CONSTRAINT fk_notes_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id), 
	CONSTRAINT fk_notes_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE TABLE outbox (
	id INTEGER NOT NULL, 
	conversation_id TEXT NOT NULL, 
	message_id INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, pieces_sent INTEGER DEFAULT '0' NOT NULL, attempts INTEGER DEFAULT '0' NOT NULL, due_at DOUBLE, error TEXT, dismissed_at DOUBLE, 
	CONSTRAINT pk_outbox PRIMARY KEY (id), 
	CONSTRAINT fk_outbox_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id), 
	CONSTRAINT fk_outbox_message_id FOREIGN KEY(message_id) REFERENCES messages (id)
);
INSERT INTO "outbox" VALUES(1,'weight',2,'sent',1.7989405895747282505e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(2,'weight',4,'sent',1.79894058966094708444e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(3,'c1',6,'sent',1.79894058970976638799e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(4,'c2',8,'sent',1.79894058977076578146e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(5,'c3',10,'sent',1.79894058981903314595e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(6,'c1',11,'sent',1.79894058982416343685e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(7,'order',13,'sent',1.79894059183517408375e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(8,'person',15,'sent',1.79894059184985065456e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(9,'person',16,'sent',1.79894059185777688029e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(10,'paid',18,'sent',1.79894059191449165349e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(11,'paid',19,'sent',1.79894059200887608531e+09,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(12,'paid',20,'sent',1798940592.03968,0,0,NULL,NULL,NULL);
INSERT INTO "outbox" VALUES(13,'waiting',22,'sent',1.79894059214049506188e+09,0,0,NULL,NULL,NULL);
CREATE TABLE outputs (
	"key" TEXT NOT NULL, 
	value BLOB NOT NULL, 
	CONSTRAINT pk_outputs PRIMARY KEY ("key")
);
CREATE TABLE processes (
	id TEXT NOT NULL, 
	crew TEXT NOT NULL, 
	takes_turns BOOLEAN NOT NULL, 
	url TEXT, 
	telegram TEXT, 
	joined_at DOUBLE NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	CONSTRAINT pk_processes PRIMARY KEY (id)
);
CREATE TABLE "proposals" (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	item_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	order_id TEXT NOT NULL, 
	customer TEXT NOT NULL, 
	detail JSON NOT NULL, 
	status TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	conversation_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	decided_by TEXT, 
	note TEXT, 
	amount TEXT, 
	currency TEXT, 
	error TEXT, 
	reference TEXT, 
	review JSON, 
	decided_at DOUBLE, 
	due_at DOUBLE, 
	attempts INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT fk_proposals_item_id FOREIGN KEY(item_id) REFERENCES ticket_items (id), 
	CONSTRAINT fk_proposals_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id)
);
INSERT INTO "proposals" VALUES(1,5,'refund','5001','ann','{"kind":"refund","order":"5001","purchased_at":"2026-12-24","items":[{"product":"L1","amount":"49.90","currency":"EUR","status":"shipped","tracking":"","delivered_at":null}],"cover":[]}','paid',1.79894059191449165349e+09,'paid','p-17b660c71223a04410f6ad8be4e7c8dd','kim','agreed by phone','49.90','EUR',NULL,'RF-1','{"opinions":[{"check":"owner","verdict":"agrees","reason":"Order 5001 belongs to the signed-in customer."},{"check":"policy","verdict":"agrees","reason":"Returns (R1) was in force on the day of purchase, 2026-12-24."},{"check":"window","verdict":"agrees","reason":"Asked on 2027-01-03; the period runs until 2027-01-23."},{"check":"amount","verdict":"agrees","reason":"49.90 EUR is what the order book has for these items."},{"check":"duplicate","verdict":"agrees","reason":"There is no other refund or claim for these items."}]}',1.79894059200887608531e+09,1.7989406120279383659e+09,1);
INSERT INTO "proposals" VALUES(2,6,'refund','5002','bob','{"kind":"refund","order":"5002","purchased_at":"2026-12-24","items":[{"product":"F2","amount":"120.00","currency":"USD","status":"shipped","tracking":"","delivered_at":null},{"product":"L1","amount":"55.10","currency":"USD","status":"shipped","tracking":"","delivered_at":null}],"cover":[]}','proposed',1.79894059214049506188e+09,'waiting','p-daaf3046d08f4f7d1dc86842724681e8',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE refits (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	corrections INTEGER NOT NULL, 
	held_out INTEGER NOT NULL, 
	old_right INTEGER NOT NULL, 
	new_right INTEGER NOT NULL, 
	lost JSON NOT NULL, 
	created_at DOUBLE NOT NULL
);
CREATE TABLE revisions (
	id TEXT NOT NULL, 
	document TEXT NOT NULL, 
	version TEXT NOT NULL, 
	content JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_revisions PRIMARY KEY (id)
);
INSERT INTO "revisions" VALUES('167a629e5e25101b6f8c4913c9972669','payment','B1','{"id":"167a629e5e25101b6f8c4913c9972669","path":"billing/payment.md","document":"payment","version":"B1","title":"Payment and delivery","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Payment and delivery","Ways to pay"],"text":"We accept credit cards and PayPal.","kind":"paragraph","page":null,"quotable":true},{"headings":["Payment and delivery","Delivery"],"text":"Standard delivery takes 4 working days.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1.79894058285614609721e+09);
INSERT INTO "revisions" VALUES('ed52959ec879295e69a206b332c8476b','returns','R1','{"id":"ed52959ec879295e69a206b332c8476b","path":"billing/returns.md","document":"returns","version":"R1","title":"Returns","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Returns","Return window"],"text":"You may return any product for a refund within 30 days of purchase.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1.79894058285614609721e+09);
INSERT INTO "revisions" VALUES('eb0fddc5158144524b5ec53e743ce0b9','f2-manual','M2','{"id":"eb0fddc5158144524b5ec53e743ce0b9","path":"product/f2-manual.md","document":"f2-manual","version":"M2","title":"F2 manual","kind":"manual","products":["F2"],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["F2 manual","Weight"],"text":"The F2 weighs 7 kg.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1.79894058285614609721e+09);
INSERT INTO "revisions" VALUES('0f3d42e488981ffe3edd2241376a9251','l1-manual','M1','{"id":"0f3d42e488981ffe3edd2241376a9251","path":"product/l1-manual.md","document":"l1-manual","version":"M1","title":"L1 manual","kind":"manual","products":["L1"],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["L1 manual","Weight"],"text":"The L1 weighs 2 kg.","kind":"paragraph","page":null,"quotable":true},{"headings":["L1 manual","Cable"],"text":"The power cable is 180 cm long.","kind":"paragraph","page":null,"quotable":true},{"headings":["L1 manual","Outdoor use"],"text":"Do not use the lamp outdoors.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1.79894058285614609721e+09);
INSERT INTO "revisions" VALUES('4bf17453849a196e18e6849ab553387d','warranty','W1','{"id":"4bf17453849a196e18e6849ab553387d","path":"warranty/warranty.md","document":"warranty","version":"W1","title":"Warranty","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Warranty","Warranty period"],"text":"The warranty lasts 24 months from the date of purchase.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1.79894058285614609721e+09);
INSERT INTO "revisions" VALUES('2317434fc5acef6e65516cc87bd976dd','payment','B2','{"id":"2317434fc5acef6e65516cc87bd976dd","path":"billing/payment.md","document":"payment","version":"B2","title":"Payment and delivery","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Payment and delivery"],"text":"Standard delivery takes 5 working days.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1.79894058921430134777e+09);
INSERT INTO "revisions" VALUES('5a77391aaf54063495821554342946ee','payment','B3','{"id":"5a77391aaf54063495821554342946ee","path":"billing/payment.md","document":"payment","version":"B3","title":"Payment and delivery","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Payment and delivery"],"text":"Standard delivery takes 6 working days.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1.79894058933522534371e+09);
INSERT INTO "revisions" VALUES('9cc52779a349f94d66492bdc41f31d63','warranty','W2','{"id":"9cc52779a349f94d66492bdc41f31d63","path":"warranty/warranty.md","document":"warranty","version":"W2","title":"Warranty","kind":"policy","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Warranty"],"text":"The warranty lasts 36 months.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1798940589.35319);
INSERT INTO "revisions" VALUES('45c7793a652c05fdf2f2de16315efac0','bulbs','U1','{"id":"45c7793a652c05fdf2f2de16315efac0","path":"product/bulbs.md","document":"bulbs","version":"U1","title":"Bulbs","kind":"faq","products":[],"regions":[],"effective_from":null,"effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Bulbs"],"text":"Every lamp takes an E27 bulb.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1.79894058948624968531e+09);
INSERT INTO "revisions" VALUES('377ec1a2c6bdac02042a163f97acebff','article-6d1a4366','2027-01-03','{"id":"377ec1a2c6bdac02042a163f97acebff","path":"billing/article-6d1a4366.md","document":"article-6d1a4366","version":"2027-01-03","title":"Do you offer gift wrapping?","kind":"faq","products":[],"regions":[],"effective_from":"2027-01-03","effective_to":null,"applies_by":"today","audience":"public","language":"en","passages":[{"headings":["Is gift wrapping available? Can you gift wrap my order?","Do you offer gift wrapping?"],"text":"We gift wrap any lamp for $5. Tick the gift box at checkout.","kind":"paragraph","page":null,"quotable":true}],"strikes_out":[],"rests_on":[]}',1.79894059175593709946e+09);
CREATE TABLE saved_replies (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	title TEXT NOT NULL, 
	text TEXT NOT NULL
);
INSERT INTO "saved_replies" VALUES(1,'Hello','How can we help?');
CREATE TABLE sessions (
	digest TEXT NOT NULL, 
	account TEXT NOT NULL, 
	csrf TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (digest), 
	CONSTRAINT fk_sessions_account FOREIGN KEY(account) REFERENCES accounts (name)
);
CREATE TABLE setups (
	id TEXT NOT NULL, 
	content BLOB, 
	CONSTRAINT pk_setups PRIMARY KEY (id)
);
CREATE TABLE shared_values (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_shared_values PRIMARY KEY (name)
);
INSERT INTO "shared_values" VALUES('secret.key','EVbzPrUzhAy4_sCE0KQN_nE2s4kiJDhyL_HRMrggCuk');
CREATE TABLE suggestions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	conversation_id TEXT NOT NULL, 
	ticket_id INTEGER NOT NULL, 
	turn_id INTEGER NOT NULL, 
	answers INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	citations JSON NOT NULL, 
	results JSON NOT NULL, 
	language TEXT NOT NULL, 
	status TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	message_id INTEGER, 
	CONSTRAINT fk_suggestions_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id), 
	CONSTRAINT fk_suggestions_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id), 
	CONSTRAINT fk_suggestions_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
CREATE TABLE tallies (
	grain TEXT NOT NULL, 
	measure TEXT NOT NULL, 
	period TEXT NOT NULL, 
	label TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	language TEXT NOT NULL, 
	specialist TEXT NOT NULL, 
	times BIGINT NOT NULL, 
	amount DOUBLE NOT NULL, 
	extra DOUBLE NOT NULL, 
	CONSTRAINT pk_tallies PRIMARY KEY (grain, measure, period, label, channel, language, specialist)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('all','FirstReply','2027-01-03','["answered"]','','','',3,0.0,0.0);
INSERT INTO "tallies" VALUES('all','FirstReply','2027-01-03','["escalated"]','','','',6,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["checks",1.0]','','','',5,2.60000000000000319744e+00,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["checks",1.5]','','','',1,1.20000000000000284217e+00,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["checks",15.0]','','','',1,1.31000000000000014208e+01,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["checks",2.0]','','','',1,2.0,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["reply",15.0]','','','',1,11.0,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["reply",20.0]','','','',1,18.0,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["reply",50.0]','','','',3,123.0,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["reply",70.0]','','','',4,231.0,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["routing",10.0]','','','',3,2.62999999999999971582e+01,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["routing",15.0]','','','',5,63.1,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["routing",20.0]','','','',1,15.2,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["specialists",1.0]','','','',1,5.99999999999999644728e-01,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["specialists",20.0]','','','',1,17.3,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["specialists",30.0]','','','',3,74.9,0.0);
INSERT INTO "tallies" VALUES('all','Latency','2027-01-03','["specialists",50.0]','','','',3,1.20999999999999985789e+02,0.0);
INSERT INTO "tallies" VALUES('all','Question','2027-01-03','["classifier",["billing"],"answered",null,false,[]]','','','',1,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Question','2027-01-03','["classifier",["billing"],"escalated","approval",false,[]]','','','',2,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Question','2027-01-03','["classifier",["billing"],"escalated","no_evidence",false,[]]','','','',3,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Question','2027-01-03','["classifier",["product"],"answered",null,false,[]]','','','',1,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Question','2027-01-03','["classifier",["warranty"],"answered",null,false,[]]','','','',1,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Question','2027-01-03','["classifier",[],"escalated","asked_for_human",false,[]]','','','',1,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Ticket','2027-01-03','["approval",null]','','','',2,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Ticket','2027-01-03','["asked_for_human",1.0]','','','',1,7.9262256622314453125e-03,0.0);
INSERT INTO "tallies" VALUES('all','Ticket','2027-01-03','["no_evidence",1.0]','','','',1,1.143970489501953125e-01,0.0);
INSERT INTO "tallies" VALUES('all','Ticket','2027-01-03','["no_evidence",null]','','','',2,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Visit','2027-01-03','["assumed","billing"]','','','',1,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Visit','2027-01-03','["assumed","product"]','','','',1,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Visit','2027-01-03','["staff","billing"]','','','',5,0.0,0.0);
INSERT INTO "tallies" VALUES('all','Visit','2027-01-03','["staff","front_desk"]','','','',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','FirstReply','2027-01-03','["answered"]','api','en','billing',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','FirstReply','2027-01-03','["answered"]','api','en','product',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','FirstReply','2027-01-03','["answered"]','api','en','warranty',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','FirstReply','2027-01-03','["escalated"]','api','en','billing',5,0.0,0.0);
INSERT INTO "tallies" VALUES('day','FirstReply','2027-01-03','["escalated"]','api','en','front_desk',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["checks",1.0]','api','en','billing',4,1.80000000000000603961e+00,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["checks",1.0]','api','en','product',1,7.99999999999997157829e-01,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["checks",1.5]','api','en','billing',1,1.20000000000000284217e+00,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["checks",15.0]','api','en','warranty',1,1.31000000000000014208e+01,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["checks",2.0]','api','en','billing',1,2.0,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["reply",15.0]','api','en','front_desk',1,11.0,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["reply",20.0]','api','en','billing',1,18.0,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["reply",50.0]','api','en','billing',3,123.0,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["reply",70.0]','api','en','billing',2,118.0,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["reply",70.0]','api','en','product',1,51.0,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["reply",70.0]','api','en','warranty',1,62.0,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["routing",10.0]','api','en','billing',1,9.1,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["routing",10.0]','api','en','front_desk',1,8.4,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["routing",10.0]','api','en','product',1,8.8,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["routing",15.0]','api','en','billing',4,51.8,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["routing",15.0]','api','en','warranty',1,11.3,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["routing",20.0]','api','en','billing',1,15.2,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["specialists",1.0]','api','en','billing',1,5.99999999999999644728e-01,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["specialists",20.0]','api','en','product',1,17.3,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["specialists",30.0]','api','en','billing',3,74.9,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["specialists",50.0]','api','en','billing',2,8.689999999999999147e+01,0.0);
INSERT INTO "tallies" VALUES('day','Latency','2027-01-03','["specialists",50.0]','api','en','warranty',1,3.40999999999999943152e+01,0.0);
INSERT INTO "tallies" VALUES('day','Question','2027-01-03','["classifier",["billing"],"answered",null,false,[]]','api','en','billing',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Question','2027-01-03','["classifier",["billing"],"escalated","approval",false,[]]','api','en','billing',2,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Question','2027-01-03','["classifier",["billing"],"escalated","no_evidence",false,[]]','api','en','billing',3,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Question','2027-01-03','["classifier",["product"],"answered",null,false,[]]','api','en','product',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Question','2027-01-03','["classifier",["warranty"],"answered",null,false,[]]','api','en','warranty',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Question','2027-01-03','["classifier",[],"escalated","asked_for_human",false,[]]','api','en','front_desk',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Ticket','2027-01-03','["approval",null]','api','en','billing',2,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Ticket','2027-01-03','["asked_for_human",1.0]','api','en','front_desk',1,7.9262256622314453125e-03,0.0);
INSERT INTO "tallies" VALUES('day','Ticket','2027-01-03','["no_evidence",1.0]','api','en','billing',1,1.143970489501953125e-01,0.0);
INSERT INTO "tallies" VALUES('day','Ticket','2027-01-03','["no_evidence",null]','api','en','billing',2,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Visit','2027-01-03','["assumed","billing"]','api','en','billing',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Visit','2027-01-03','["assumed","product"]','api','en','product',1,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Visit','2027-01-03','["staff","billing"]','api','en','billing',5,0.0,0.0);
INSERT INTO "tallies" VALUES('day','Visit','2027-01-03','["staff","front_desk"]','api','en','front_desk',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','FirstReply','2027-01','["answered"]','api','en','billing',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','FirstReply','2027-01','["answered"]','api','en','product',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','FirstReply','2027-01','["answered"]','api','en','warranty',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','FirstReply','2027-01','["escalated"]','api','en','billing',5,0.0,0.0);
INSERT INTO "tallies" VALUES('month','FirstReply','2027-01','["escalated"]','api','en','front_desk',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["checks",1.0]','api','en','billing',4,1.80000000000000603961e+00,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["checks",1.0]','api','en','product',1,7.99999999999997157829e-01,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["checks",1.5]','api','en','billing',1,1.20000000000000284217e+00,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["checks",15.0]','api','en','warranty',1,1.31000000000000014208e+01,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["checks",2.0]','api','en','billing',1,2.0,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["reply",15.0]','api','en','front_desk',1,11.0,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["reply",20.0]','api','en','billing',1,18.0,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["reply",50.0]','api','en','billing',3,123.0,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["reply",70.0]','api','en','billing',2,118.0,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["reply",70.0]','api','en','product',1,51.0,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["reply",70.0]','api','en','warranty',1,62.0,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["routing",10.0]','api','en','billing',1,9.1,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["routing",10.0]','api','en','front_desk',1,8.4,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["routing",10.0]','api','en','product',1,8.8,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["routing",15.0]','api','en','billing',4,51.8,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["routing",15.0]','api','en','warranty',1,11.3,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["routing",20.0]','api','en','billing',1,15.2,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["specialists",1.0]','api','en','billing',1,5.99999999999999644728e-01,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["specialists",20.0]','api','en','product',1,17.3,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["specialists",30.0]','api','en','billing',3,74.9,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["specialists",50.0]','api','en','billing',2,8.689999999999999147e+01,0.0);
INSERT INTO "tallies" VALUES('month','Latency','2027-01','["specialists",50.0]','api','en','warranty',1,3.40999999999999943152e+01,0.0);
INSERT INTO "tallies" VALUES('month','Question','2027-01','["classifier",["billing"],"answered",null,false,[]]','api','en','billing',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Question','2027-01','["classifier",["billing"],"escalated","approval",false,[]]','api','en','billing',2,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Question','2027-01','["classifier",["billing"],"escalated","no_evidence",false,[]]','api','en','billing',3,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Question','2027-01','["classifier",["product"],"answered",null,false,[]]','api','en','product',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Question','2027-01','["classifier",["warranty"],"answered",null,false,[]]','api','en','warranty',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Question','2027-01','["classifier",[],"escalated","asked_for_human",false,[]]','api','en','front_desk',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Ticket','2027-01','["approval",null]','api','en','billing',2,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Ticket','2027-01','["asked_for_human",1.0]','api','en','front_desk',1,7.9262256622314453125e-03,0.0);
INSERT INTO "tallies" VALUES('month','Ticket','2027-01','["no_evidence",1.0]','api','en','billing',1,1.143970489501953125e-01,0.0);
INSERT INTO "tallies" VALUES('month','Ticket','2027-01','["no_evidence",null]','api','en','billing',2,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Visit','2027-01','["assumed","billing"]','api','en','billing',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Visit','2027-01','["assumed","product"]','api','en','product',1,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Visit','2027-01','["staff","billing"]','api','en','billing',5,0.0,0.0);
INSERT INTO "tallies" VALUES('month','Visit','2027-01','["staff","front_desk"]','api','en','front_desk',1,0.0,0.0);
CREATE TABLE tally_zone (
	id INTEGER NOT NULL, 
	zone TEXT NOT NULL, 
	recheck INTEGER NOT NULL, 
	CONSTRAINT pk_tally_zone PRIMARY KEY (id)
);
INSERT INTO "tally_zone" VALUES(1,'UTC',0);
CREATE TABLE telegram_chats (
	conversation_id TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	name TEXT NOT NULL, 
	current BOOLEAN NOT NULL, 
	CONSTRAINT pk_telegram_chats PRIMARY KEY (conversation_id), 
	CONSTRAINT fk_telegram_chats_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id) ON DELETE CASCADE
);
CREATE TABLE telegram_links (
	digest TEXT NOT NULL, 
	customer TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_telegram_links PRIMARY KEY (digest)
);
CREATE TABLE telegram_updates (
	id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	seat TEXT, 
	content JSON, 
	error TEXT, 
	received_at DOUBLE NOT NULL, 
	CONSTRAINT pk_telegram_updates PRIMARY KEY (id)
);
CREATE TABLE ticket_items (
	id INTEGER NOT NULL, 
	ticket_id INTEGER NOT NULL, 
	turn_id INTEGER NOT NULL, 
	question TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	status TEXT NOT NULL, 
	detail JSON NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT pk_ticket_items PRIMARY KEY (id), 
	CONSTRAINT fk_ticket_items_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id), 
	CONSTRAINT fk_ticket_items_turn_id FOREIGN KEY(turn_id) REFERENCES turns (id)
);
INSERT INTO "ticket_items" VALUES(1,1,3,'Do you offer gift wrapping?','no_evidence','open','{"facts":{},"path":[{"handoff_id":"h-26f48247c217","from":"front_desk","to":"billing","reason":"billing_question"}],"intent":"billing_question","specialist":"billing","set_aside":[],"related":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"why":"","conflicting":[],"internal":[],"policy":[],"proposal":null}',1.79894058970976638799e+09);
INSERT INTO "ticket_items" VALUES(2,2,4,'Can you gift wrap my order?','no_evidence','open','{"facts":{},"path":[{"handoff_id":"h-bd3603f4eb05","from":"front_desk","to":"billing","reason":"billing_question"}],"intent":"billing_question","specialist":"billing","set_aside":[],"related":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"why":"","conflicting":[],"internal":[],"policy":[],"proposal":null}',1.79894058977076578146e+09);
INSERT INTO "ticket_items" VALUES(3,3,5,'Is gift wrapping available?','no_evidence','open','{"facts":{},"path":[{"handoff_id":"h-841b7e01c13e","from":"front_desk","to":"billing","reason":"billing_question"}],"intent":"billing_question","specialist":"billing","set_aside":[],"related":[{"claim":"The power cable is 180 cm long.","quote":"The power cable is 180 cm long.","document":"l1-manual","version":"M1","section":"Cable","uncertainty":null,"title":"L1 manual","page":null,"revision":"0f3d42e488981ffe3edd2241376a9251"}],"why":"","conflicting":[],"internal":[],"policy":[],"proposal":null}',1.79894058981903314595e+09);
INSERT INTO "ticket_items" VALUES(4,4,7,'I want to talk to a person','asked_for_human','open','{"facts":{},"path":[],"intent":"human","specialist":"front_desk","set_aside":[],"related":[],"why":"","conflicting":[],"internal":[],"policy":[],"proposal":null}',1.79894059184985065456e+09);
INSERT INTO "ticket_items" VALUES(5,5,8,'Please refund order 5001','approval','open','{"facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"path":[{"handoff_id":"h-01c4679b1d01","from":"front_desk","to":"billing","reason":"refund"}],"intent":"refund","specialist":"billing","set_aside":[],"related":[],"why":"","conflicting":[],"internal":[],"policy":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"proposal":{"kind":"refund","order":"5001","purchased_at":"2026-12-24","items":[{"product":"L1","amount":"49.90","currency":"EUR","status":"shipped","tracking":"","delivered_at":null}],"cover":[]}}',1.79894059191449165349e+09);
INSERT INTO "ticket_items" VALUES(6,6,9,'Please refund order 5002','approval','open','{"facts":{"region":"US","order":"5002","purchased_at":"2026-12-24"},"path":[{"handoff_id":"h-3bf307a1b9cb","from":"front_desk","to":"billing","reason":"refund"}],"intent":"refund","specialist":"billing","set_aside":[],"related":[],"why":"","conflicting":[],"internal":[],"policy":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"proposal":{"kind":"refund","order":"5002","purchased_at":"2026-12-24","items":[{"product":"F2","amount":"120.00","currency":"USD","status":"shipped","tracking":"","delivered_at":null},{"product":"L1","amount":"55.10","currency":"USD","status":"shipped","tracking":"","delivered_at":null}],"cover":[]}}',1.79894059214049506188e+09);
CREATE TABLE tickets (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	conversation_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	priority TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	closed_at DOUBLE, unanswered_since DOUBLE, first_reply_at DOUBLE, assignee TEXT, alerted TEXT, rating INTEGER, rated_at DOUBLE, 
	CONSTRAINT fk_tickets_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id)
);
INSERT INTO "tickets" VALUES(1,'c1','resolved','no_evidence','normal',1.79894058970976638799e+09,1.7989405898337278366e+09,NULL,1.79894058982416343685e+09,'kim',NULL,NULL,NULL);
INSERT INTO "tickets" VALUES(2,'c2','open','no_evidence','normal',1.79894058977076578146e+09,NULL,1.79894058977076578146e+09,NULL,NULL,'waiting',NULL,NULL);
INSERT INTO "tickets" VALUES(3,'c3','open','no_evidence','normal',1.79894058981903314595e+09,NULL,1.79894058981903314595e+09,NULL,NULL,'waiting',NULL,NULL);
INSERT INTO "tickets" VALUES(4,'person','open','asked_for_human','normal',1.79894059184985065456e+09,NULL,NULL,1.79894059185777688029e+09,'kim',NULL,NULL,NULL);
INSERT INTO "tickets" VALUES(5,'paid','open','approval','normal',1.79894059191449165349e+09,NULL,1.79894059191449165349e+09,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tickets" VALUES(6,'waiting','open','approval','normal',1.79894059214049506188e+09,NULL,1.79894059214049506188e+09,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE turns (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	conversation_id TEXT NOT NULL, 
	follows INTEGER, 
	outcome TEXT NOT NULL, 
	record JSON NOT NULL, 
	config_version TEXT NOT NULL, 
	generation TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, not_helpful_at DOUBLE, 
	CONSTRAINT fk_turns_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id)
);
INSERT INTO "turns" VALUES(1,'weight',NULL,'answered','{"outcome":"answered","reply":"“The F2 weighs 7 kg.”\nSource: F2 manual (M2), Weight","parts":[{"question":"How much does the F2 weigh?","intent":"product_question","specialist":"product","routed_by":"classifier","status":"answered","cards":[{"claim":"The F2 weighs 7 kg.","quote":"The F2 weighs 7 kg.","document":"f2-manual","version":"M2","section":"Weight","uncertainty":null,"title":"F2 manual","page":null,"revision":"eb0fddc5158144524b5ec53e743ce0b9"}],"set_aside":[],"related":[],"reason":null,"need":null,"options":[]}],"escalation":null,"conversation":"weight","language":"en","mode":"live","reply_ms":51,"llm_calls":0,"handoffs":[{"handoff_id":"h-45c7bb0c6856","from":"front_desk","to":"product","reason":"product_question","confidence":1.0,"question":"How much does the F2 weigh?","facts":{"product":"F2"},"artifacts":[{"id":"a-8085ea5d566f2dc2","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}','4ce6f19ed3d2','d853d317b79e83a5cd91a9f5738ec6c7',1.7989405895747282505e+09,NULL);
INSERT INTO "turns" VALUES(2,'weight',NULL,'answered','{"outcome":"answered","reply":"“The warranty lasts 36 months.”\nSource: Warranty (W2)","parts":[{"question":"How long is the warranty?","intent":"warranty_question","specialist":"warranty","routed_by":"classifier","status":"answered","cards":[{"claim":"The warranty lasts 36 months.","quote":"The warranty lasts 36 months.","document":"warranty","version":"W2","section":"Warranty","uncertainty":null,"title":"Warranty","page":null,"revision":"9cc52779a349f94d66492bdc41f31d63"}],"set_aside":[],"related":[],"reason":null,"need":null,"options":[]}],"escalation":null,"conversation":"weight","language":"en","mode":"live","reply_ms":62,"llm_calls":0,"handoffs":[{"handoff_id":"h-1ef2007506a9","from":"front_desk","to":"warranty","reason":"warranty_question","confidence":0.99,"question":"How long is the warranty?","facts":{"product":"F2"},"artifacts":[{"id":"a-3b9b6465be4065b6","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}','4ce6f19ed3d2','4641bc3109276af18320294e38a09da2',1.79894058966094708444e+09,NULL);
INSERT INTO "turns" VALUES(3,'c1',NULL,'escalated','{"outcome":"escalated","reply":"I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 1). A person will reply here.","parts":[{"question":"Do you offer gift wrapping?","intent":"billing_question","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"reason":"no_evidence","need":null,"options":[]}],"escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":1},"conversation":"c1","language":"en","mode":"live","reply_ms":44,"llm_calls":0,"handoffs":[{"handoff_id":"h-26f48247c217","from":"front_desk","to":"billing","reason":"billing_question","confidence":1.0,"question":"Do you offer gift wrapping?","facts":{},"artifacts":[{"id":"a-0861ac0998a03a61","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}','4ce6f19ed3d2','4641bc3109276af18320294e38a09da2',1.79894058970976638799e+09,NULL);
INSERT INTO "turns" VALUES(4,'c2',NULL,'escalated','{"outcome":"escalated","reply":"I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 2). A person will reply here.","parts":[{"question":"Can you gift wrap my order?","intent":"billing_question","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[{"claim":"You may return any product for a refund within 30 days of purchase.","quote":"You may return any product for a refund within 30 days of purchase.","document":"returns","version":"R1","section":"Return window","uncertainty":null,"title":"Returns","page":null,"revision":"ed52959ec879295e69a206b332c8476b"}],"reason":"no_evidence","need":null,"options":[]}],"escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":2},"conversation":"c2","language":"en","mode":"live","reply_ms":41,"llm_calls":0,"handoffs":[{"handoff_id":"h-bd3603f4eb05","from":"front_desk","to":"billing","reason":"billing_question","confidence":0.97,"question":"Can you gift wrap my order?","facts":{},"artifacts":[{"id":"a-92998030d995a005","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}','4ce6f19ed3d2','4641bc3109276af18320294e38a09da2',1.79894058977076578146e+09,NULL);
INSERT INTO "turns" VALUES(5,'c3',NULL,'escalated','{"outcome":"escalated","reply":"I couldn''t find a sure answer to this in our documents, and I won''t guess. I''ve passed this to our team (ticket 3). A person will reply here.","parts":[{"question":"Is gift wrapping available?","intent":"billing_question","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[{"claim":"The power cable is 180 cm long.","quote":"The power cable is 180 cm long.","document":"l1-manual","version":"M1","section":"Cable","uncertainty":null,"title":"L1 manual","page":null,"revision":"0f3d42e488981ffe3edd2241376a9251"}],"reason":"no_evidence","need":null,"options":[]}],"escalation":{"reason":"no_evidence","reasons":["no_evidence"],"ticket":3},"conversation":"c3","language":"en","mode":"live","reply_ms":38,"llm_calls":0,"handoffs":[{"handoff_id":"h-841b7e01c13e","from":"front_desk","to":"billing","reason":"billing_question","confidence":0.99,"question":"Is gift wrapping available?","facts":{},"artifacts":[{"id":"a-d4eb8a8e9cd55da4","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}','4ce6f19ed3d2','4641bc3109276af18320294e38a09da2',1.79894058981903314595e+09,NULL);
INSERT INTO "turns" VALUES(6,'order',NULL,'answered','{"outcome":"answered","reply":"Order 5001, placed on 2026-12-24\n• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet","parts":[{"question":"Where is order 5001?","intent":"order_status","specialist":"billing","routed_by":"classifier","status":"answered","cards":[{"claim":"Order 5001, placed on 2026-12-24\n• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet","quote":"Order 5001, placed on 2026-12-24\n• L1 desk lamp: shipped, 49.90 EUR, no tracking number yet","document":"orders","version":"current","section":"5001","uncertainty":null,"title":"","page":null,"revision":null}],"set_aside":[],"related":[],"reason":null,"need":null,"options":[]}],"escalation":null,"conversation":"order","language":"en","mode":"live","reply_ms":18,"llm_calls":0,"handoffs":[{"handoff_id":"h-2c312561a5f3","from":"front_desk","to":"billing","reason":"order_status","confidence":1.0,"question":"Where is order 5001?","facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-da9b14b504d29655","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}','4ce6f19ed3d2','64c3a66147b5643ca36bf7c2dd28c959',1.79894059183517408375e+09,NULL);
INSERT INTO "turns" VALUES(7,'person',NULL,'escalated','{"outcome":"escalated","reply":"Of course. I''ve passed this to our team (ticket 4). A person will reply here.","parts":[{"question":"I want to talk to a person","intent":"human","specialist":"front_desk","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[],"reason":"asked_for_human","need":null,"options":[]}],"escalation":{"reason":"asked_for_human","reasons":["asked_for_human"],"ticket":4},"conversation":"person","language":"en","mode":"live","reply_ms":11,"llm_calls":0,"handoffs":[],"follow_ups":[]}','4ce6f19ed3d2','64c3a66147b5643ca36bf7c2dd28c959',1.79894059184985065456e+09,NULL);
INSERT INTO "turns" VALUES(8,'paid',NULL,'escalated','{"outcome":"escalated","reply":"I''ve noted your request for order 5001. A member of staff has to decide on it. I''ve passed this to our team (ticket 5). A person will reply here.","parts":[{"question":"Please refund order 5001","intent":"refund","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[],"reason":"approval","need":null,"options":[]}],"escalation":{"reason":"approval","reasons":["approval"],"ticket":5},"conversation":"paid","language":"en","mode":"live","reply_ms":53,"llm_calls":0,"handoffs":[{"handoff_id":"h-01c4679b1d01","from":"front_desk","to":"billing","reason":"refund","confidence":1.0,"question":"Please refund order 5001","facts":{"product":"L1","region":"EU","order":"5001","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-163f1f2eb17bbdd9","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}','4ce6f19ed3d2','64c3a66147b5643ca36bf7c2dd28c959',1.79894059191449165349e+09,NULL);
INSERT INTO "turns" VALUES(9,'waiting',NULL,'escalated','{"outcome":"escalated","reply":"I''ve noted your request for order 5002. A member of staff has to decide on it. I''ve passed this to our team (ticket 6). A person will reply here.","parts":[{"question":"Please refund order 5002","intent":"refund","specialist":"billing","routed_by":"classifier","status":"escalated","cards":[],"set_aside":[],"related":[],"reason":"approval","need":null,"options":[]}],"escalation":{"reason":"approval","reasons":["approval"],"ticket":6},"conversation":"waiting","language":"en","mode":"live","reply_ms":65,"llm_calls":0,"handoffs":[{"handoff_id":"h-3bf307a1b9cb","from":"front_desk","to":"billing","reason":"refund","confidence":1.0,"question":"Please refund order 5002","facts":{"region":"US","order":"5002","purchased_at":"2026-12-24"},"artifacts":[{"id":"a-074ac71125304653","kind":"chat_digest"}],"constraints":{"locale":"en","sla_seconds":60.0},"hop_count":1}],"follow_ups":[]}','4ce6f19ed3d2','64c3a66147b5643ca36bf7c2dd28c959',1.79894059214049506188e+09,NULL);
CREATE TABLE webhooks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	conversation_id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	url TEXT, 
	event JSON NOT NULL, 
	attempts INTEGER DEFAULT '0' NOT NULL, 
	due_at DOUBLE NOT NULL, 
	error TEXT, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT fk_webhooks_conversation_id FOREIGN KEY(conversation_id) REFERENCES conversations (id)
);
INSERT INTO "webhooks" VALUES(5,'person','new',NULL,'{"id":"e-33d1ba92d64b79558965a44c","type":"ticket.opened","at":"2027-01-03T01:43:11.849+00:00","data":{"id":4,"conversation_id":"person","status":"open","reason":"asked_for_human","priority":"normal","channel":"api","customer_id":null}}',0,1.79894059184985065456e+09,NULL,1.79894059184985065456e+09);
INSERT INTO "webhooks" VALUES(6,'paid','new',NULL,'{"id":"e-aa23012daf760bcad0229d1f","type":"ticket.opened","at":"2027-01-03T01:43:11.914+00:00","data":{"id":5,"conversation_id":"paid","status":"open","reason":"approval","priority":"normal","channel":"api","customer_id":"ann"}}',0,1.79894059191449165349e+09,NULL,1.79894059191449165349e+09);
INSERT INTO "webhooks" VALUES(7,'paid','new',NULL,'{"id":"e-38979cfb4eebf286e6276192","type":"proposal.proposed","at":"2027-01-03T01:43:11.914+00:00","data":{"id":1,"ticket_id":5,"status":"proposed","amount":null,"currency":null,"reference":null,"kind":"refund","order_id":"5001","customer_id":"ann","products":["L1"]}}',0,1.79894059191449165349e+09,NULL,1.79894059191449165349e+09);
INSERT INTO "webhooks" VALUES(8,'paid','new',NULL,'{"id":"e-bd4560b71b123ecaa5b096f7","type":"proposal.approved","at":"2027-01-03T01:43:12.008+00:00","data":{"id":1,"ticket_id":5,"status":"paying","amount":"49.90","currency":"EUR","reference":null,"kind":"refund","order_id":"5001","customer_id":"ann","products":["L1"]}}',0,1.79894059200887608531e+09,NULL,1.79894059200887608531e+09);
INSERT INTO "webhooks" VALUES(9,'paid','new',NULL,'{"id":"e-f2f4109d88a435bcb7628d93","type":"proposal.paid","at":"2027-01-03T01:43:12.039+00:00","data":{"id":1,"ticket_id":5,"status":"paid","amount":"49.90","currency":"EUR","reference":"RF-1","kind":"refund","order_id":"5001","customer_id":"ann","products":["L1"]}}',0,1798940592.03968,NULL,1798940592.03968);
INSERT INTO "webhooks" VALUES(10,'waiting','new',NULL,'{"id":"e-276b9169002aac7adf280c8b","type":"ticket.opened","at":"2027-01-03T01:43:12.140+00:00","data":{"id":6,"conversation_id":"waiting","status":"open","reason":"approval","priority":"normal","channel":"api","customer_id":"bob"}}',0,1.79894059214049506188e+09,NULL,1.79894059214049506188e+09);
INSERT INTO "webhooks" VALUES(11,'waiting','new',NULL,'{"id":"e-102db943210ef90bc1e082f6","type":"proposal.proposed","at":"2027-01-03T01:43:12.140+00:00","data":{"id":2,"ticket_id":6,"status":"proposed","amount":null,"currency":null,"reference":null,"kind":"refund","order_id":"5002","customer_id":"bob","products":["F2","L1"]}}',0,1.79894059214049506188e+09,NULL,1.79894059214049506188e+09);
CREATE INDEX ix_generations_digest ON generations (digest);
CREATE INDEX ix_revisions_document ON revisions (document);
CREATE INDEX ix_artifacts_conversation_id ON artifacts (conversation_id);
CREATE INDEX ix_events_conversation_id ON events (conversation_id);
CREATE INDEX ix_events_handoff ON events (handoff_id) WHERE handoff_id IS NOT NULL;
CREATE INDEX ix_events_tokens ON events (at) WHERE tokens > 0;
CREATE INDEX ix_events_turn_id ON events (turn_id);
CREATE INDEX ix_messages_conversation_id ON messages (conversation_id);
CREATE UNIQUE INDEX ix_messages_key ON messages (conversation_id, "key");
CREATE INDEX ix_tickets_conversation_id ON tickets (conversation_id);
CREATE UNIQUE INDEX ix_tickets_one_open ON tickets (conversation_id) WHERE status = 'open';
CREATE INDEX ix_turns_conversation_id ON turns (conversation_id);
CREATE INDEX ix_turns_created_at ON turns (created_at);
CREATE INDEX ix_turns_follows ON turns (follows);
CREATE INDEX ix_inbox_conversation_id ON inbox (conversation_id);
CREATE INDEX ix_inbox_message_id ON inbox (message_id);
CREATE INDEX ix_inbox_open ON inbox (conversation_id, id) WHERE done_at IS NULL;
CREATE INDEX ix_late_parts_conversation_id ON late_parts (conversation_id);
CREATE INDEX ix_late_parts_running ON late_parts (due_at) WHERE state = 'running';
CREATE INDEX ix_late_parts_turn_id ON late_parts (turn_id);
CREATE INDEX ix_outbox_conversation_id ON outbox (conversation_id);
CREATE INDEX ix_outbox_message_id ON outbox (message_id);
CREATE INDEX ix_outbox_waiting ON outbox (conversation_id, id) WHERE state = 'waiting';
CREATE INDEX ix_ticket_items_ticket_id ON ticket_items (ticket_id);
CREATE INDEX ix_ticket_items_turn_id ON ticket_items (turn_id);
CREATE TRIGGER events_never_change BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER revisions_never_change BEFORE UPDATE ON revisions BEGIN SELECT RAISE(ABORT, 'revisions are append-only'); END;
CREATE INDEX ix_buttons_conversation_id ON buttons (conversation_id);
CREATE INDEX ix_buttons_message_id ON buttons (message_id);
CREATE INDEX ix_files_conversation_id ON files (conversation_id);
CREATE INDEX ix_files_message_id ON files (message_id);
CREATE INDEX ix_files_ticket_id ON files (ticket_id);
CREATE INDEX ix_conversations_customer ON conversations (customer);
CREATE INDEX ix_outbox_failed ON outbox (id) WHERE state = 'failed';
CREATE INDEX ix_audit_actor ON audit (actor);
CREATE INDEX ix_links_account ON links (account);
CREATE INDEX ix_sessions_account ON sessions (account);
CREATE INDEX ix_proposals_order_id ON proposals (order_id);
CREATE INDEX ix_proposals_item_id ON proposals (item_id);
CREATE INDEX ix_proposals_conversation_id ON proposals (conversation_id);
CREATE INDEX ix_proposals_status ON proposals (status);
CREATE INDEX ix_webhooks_conversation_id ON webhooks (conversation_id);
CREATE INDEX ix_webhooks_due ON webhooks (state, url, due_at);
CREATE INDEX ix_alerts_created_at ON alerts (created_at);
CREATE INDEX ix_alerts_ticket_id ON alerts (ticket_id);
CREATE INDEX ix_notes_conversation_id ON notes (conversation_id);
CREATE INDEX ix_notes_ticket_id ON notes (ticket_id);
CREATE INDEX ix_conversations_email ON conversations (email) WHERE email IS NOT NULL;
CREATE INDEX ix_tickets_alerts ON tickets (status, alerted, priority, unanswered_since);
CREATE INDEX ix_tickets_queue ON tickets (status, priority, unanswered_since, assignee);
CREATE INDEX ix_telegram_links_customer ON telegram_links (customer);
CREATE UNIQUE INDEX ix_telegram_updates_digest ON telegram_updates (digest);
CREATE INDEX ix_telegram_updates_open ON telegram_updates (seat, id) WHERE seat IS NOT NULL;
CREATE UNIQUE INDEX ix_telegram_chats_current ON telegram_chats (seat) WHERE current;
CREATE INDEX ix_telegram_chats_seat ON telegram_chats (seat);
CREATE INDEX ix_facts_conversation ON facts (conversation_id, measure);
CREATE INDEX ix_facts_new ON facts (id) WHERE day IS NULL;
CREATE INDEX ix_facts_tallied ON facts (measure, label, day) WHERE day IS NOT NULL;
CREATE INDEX ix_copies_copy ON copies (copy);
CREATE INDEX ix_copies_digest ON copies (digest);
CREATE INDEX ix_document_log_document ON document_log (document);
CREATE INDEX ix_holdings_document ON holdings (document);
CREATE INDEX ix_answers_conversation_id ON answers (conversation_id);
CREATE INDEX ix_answers_revision ON answers (revision_id, conversation_id);
CREATE INDEX ix_fallbacks_in_force ON fallbacks (id) WHERE lifted_at IS NULL;
CREATE INDEX ix_corrections_conversation_id ON corrections (conversation_id);
CREATE UNIQUE INDEX ix_corrections_part ON corrections (turn_id, part);
CREATE INDEX ix_corrections_status ON corrections (status);
CREATE INDEX ix_suggestions_conversation_id ON suggestions (conversation_id);
CREATE INDEX ix_suggestions_created_at ON suggestions (created_at);
CREATE INDEX ix_suggestions_ticket_id ON suggestions (ticket_id);
CREATE INDEX ix_suggestions_turn_id ON suggestions (turn_id);
CREATE INDEX ix_articles_state ON articles (state);
CREATE UNIQUE INDEX ix_article_items_held ON article_items (item_id) WHERE held;
CREATE INDEX ix_article_items_item ON article_items (item_id);
CREATE INDEX ix_article_artifacts_article_id ON article_artifacts (article_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('proposals',2);
INSERT INTO "sqlite_sequence" VALUES('audit',14);
INSERT INTO "sqlite_sequence" VALUES('messages',22);
INSERT INTO "sqlite_sequence" VALUES('turns',9);
INSERT INTO "sqlite_sequence" VALUES('tickets',6);
INSERT INTO "sqlite_sequence" VALUES('webhooks',11);
INSERT INTO "sqlite_sequence" VALUES('articles',1);
INSERT INTO "sqlite_sequence" VALUES('article_artifacts',3);
INSERT INTO "sqlite_sequence" VALUES('alerts',2);
INSERT INTO "sqlite_sequence" VALUES('saved_replies',1);
COMMIT;
