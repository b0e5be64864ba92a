BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE boxes (
	player TEXT NOT NULL, 
	data TEXT NOT NULL, 
	in_use BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "boxes" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','{"pack": {"format": 2, "name": "My box", "start": {"source": "summary", "resources": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "gold": [1, 3, 5, 6]}, "dice": {"source": "public", "drawn": [8, 11, 14]}, "scoring": {"source": "public", "start": 10, "even_start": [[0, 6], [0, 7, 13], [0, 3, 7, 14]], "buildings": [0, 0, 0, 5, 10, 20, 30]}, "king": {"source": "mixed", "first_space": -5, "vp": [-8, -6, -4, -2, -1, 0, 1, 1, 7, 2, 3, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15], "corruption": [0, 0, 1, 1, 2, 2], "last_vp": 4}, "player_board": {"source": "mixed", "warehouse": 4, "houses": 2, "pillars": 2, "contract_spaces": [{"vp": 0, "pillar": true}, {"vp": 1, "pillar": true}, {"vp": 2, "pillar": true}, {"vp": 3, "pillar": true}, {"vp": 4, "pillar": true}, {"vp": 5, "pillar": false}], "buildings": [{"rooms": 3, "food": 6, "reward": {"house": true}}, {"rooms": 2, "food": 6, "reward": {"pillar": true}}, {"rooms": 2, "food": 5, "reward": {"jump": "merchant"}}, {"rooms": 1, "food": 4, "reward": {"jump": "architect"}}, {"rooms": 1, "food": 3, "reward": {"any": 2}}, {"rooms": 0, "food": 2, "reward": {"vp": 5}}]}, "fairs": {"source": "mixed", "bonus": [0, 0, 0, 0], "tiles": [{"counts": "houses", "vp": 2}, {"counts": "pillars", "vp": 2}, {"counts": "house-and-pillar", "vp": 6}, {"counts": "contracts", "vp": 3}, {"counts": "crests", "vp": 3}, {"counts": "cathedrals", "vp": 4}, {"counts": "contract-and-crest", "vp": 6}, {"counts": "contract-and-cathedral", "vp": 5}, {"counts": "upper-characters", "vp": 3}, {"counts": "buildings", "vp": 5}, {"counts": "king", "vp": 3}]}, "map": {"source": "mixed", "start": "tiletum", "fair_towns": ["london", "hamburg", "leipzig", "frankfurt", "troyes", "toulouse", "verona", "venezia"], "cathedral_costs": [{"stone": 3, "vp": 4}, {"stone": 3, "vp": 4}, {"stone": 4, "vp": 6}, {"stone": 4, "vp": 6}, {"stone": 5, "vp": 8}, {"stone": 5, "vp": 8}, {"stone": 6, "vp": 10}, {"stone": 7, "vp": 12}, {"closed": true}], "roads": [["london", "london-brugge"], ["london-brugge", "brugge"], ["antwerpen", "antwerpen-hamburg"], ["antwerpen-hamburg", "hamburg"], ["paris", "paris-bordeaux"], ["paris-bordeaux", "bordeaux"], ["strasbourg", "strasbourg-milano"], ["strasbourg-milano", "milano"], ["nurnberg", "nurnberg-verona"], ["nurnberg-verona", "verona"], ["arles", "arles-genova"], ["arles-genova", "genova"], ["tiletum", "paris"], ["tiletum", "brugge"], ["tiletum", "antwerpen"], ["tiletum", "troyes"], ["brugge", "antwerpen"], ["antwerpen", "koln"], ["hamburg", "leipzig"], ["koln", "frankfurt"], ["koln", "strasbourg"], ["frankfurt", "leipzig"], ["frankfurt", "nurnberg"], ["frankfurt", "strasbourg"], ["leipzig", "praha"], ["nurnberg", "praha"], ["praha", "wien"], ["wien", "venezia"], ["paris", "troyes"], ["troyes", "strasbourg"], ["troyes", "lyon"], ["bordeaux", "toulouse"], ["toulouse", "arles"], ["lyon", "arles"], ["milano", "genova"], ["milano", "verona"], ["verona", "venezia"], ["verona", "firenze"], ["genova", "firenze"]], "towns": {"tiletum": {"name": "Tiletum", "at": [30, 26]}, "london": {"name": {"en": "London", "es": "Londres"}, "at": [7, 12], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 4}], "pillars": [2, 3], "cathedral": [4, 2]}, "brugge": {"name": {"en": "Brugge", "es": "Brujas"}, "at": [28, 7], "tile": 3, "houses": [{"players": 2}, {"players": 4}]}, "antwerpen": {"name": {"en": "Antwerpen", "es": "Amberes"}, "at": [44, 11], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "hamburg": {"name": {"en": "Hamburg", "es": "Hamburgo"}, "at": [68, 6], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}, {"players": 3, "reward": {"vp": 2}}]}, "koln": {"name": {"en": "K\u00f6ln", "es": "Colonia"}, "at": [51, 28], "tile": 3, "houses": [{"players": 3}], "pillars": [2, 3, 4], "cathedral": [4, 2, 1]}, "leipzig": {"name": "Leipzig", "at": [81, 19], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 4, "reward": {"vp": 1}}]}, "frankfurt": {"name": {"en": "Frankfurt", "es": "Fr\u00e1ncfort"}, "at": [65, 31], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "praha": {"name": {"en": "Praha", "es": "Praga"}, "at": [93, 33], "tile": 4, "houses": [{"players": 3, "reward": {"vp": 3}}], "pillars": [2, 2, 4], "cathedral": [8, 6, 4]}, "nurnberg": {"name": {"en": "N\u00fcrnberg", "es": "N\u00faremberg"}, "at": [78, 44], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}, {"players": 4}]}, "wien": {"name": {"en": "Wien", "es": "Viena"}, "at": [93, 55], "tile": 3, "houses": [{"players": 2, "reward": {"vp": 4}}], "pillars": [2, 3, 4], "cathedral": [9, 7, 5]}, "paris": {"name": {"en": "Paris", "es": "Par\u00eds"}, "at": [19, 44], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 2, 3], "cathedral": [3, 2, 1]}, "troyes": {"name": "Troyes", "at": [36, 49], "tile": 3, "houses": [{"players": 2}, {"players": 3}]}, "strasbourg": {"name": {"en": "Strasbourg", "es": "Estrasburgo"}, "at": [54, 49], "tile": 2, "houses": [{"players": 2}, {"players": 3, "reward": {"repeat": "building"}}]}, "bordeaux": {"name": {"en": "Bordeaux", "es": "Burdeos"}, "at": [8, 73], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}], "pillars": [2, 4], "cathedral": [5, 3]}, "toulouse": {"name": "Toulouse", "at": [20, 91], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "lyon": {"name": "Lyon", "at": [34, 70], "tile": 4, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 3, 4], "cathedral": [5, 3, 1]}, "arles": {"name": {"en": "Arles", "es": "Arl\u00e9s"}, "at": [37, 91], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}]}, "milano": {"name": {"en": "Milano", "es": "Mil\u00e1n"}, "at": [56, 73], "tile": 3, "houses": [{"players": 3, "reward": {"vp": 2}}], "pillars": [2, 2, 4], "cathedral": [7, 5, 3]}, "genova": {"name": {"en": "Genova", "es": "G\u00e9nova"}, "at": [59, 92], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}, {"players": 4, "reward": {"vp": 2}}]}, "verona": {"name": "Verona", "at": [73, 72], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "venezia": {"name": {"en": "Venezia", "es": "Venecia"}, "at": [90, 76], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 5}}, {"players": 4, "reward": {"vp": 3}}]}, "firenze": {"name": {"en": "Firenze", "es": "Florencia"}, "at": [77, 92], "tile": 4, "houses": [{"players": 3, "reward": {"vp": 4}}], "pillars": [2, 3, 4], "cathedral": [9, 7, 5]}, "london-brugge": {"road": true, "at": [18, 11]}, "antwerpen-hamburg": {"road": true, "at": [56, 9]}, "paris-bordeaux": {"road": true, "at": [13, 59]}, "strasbourg-milano": {"road": true, "at": [54, 62]}, "nurnberg-verona": {"road": true, "at": [76, 59]}, "arles-genova": {"road": true, "at": [48, 89]}}}, "tiles": {"source": "mixed", "crests": ["lion", "eagle", "lily", "tower", "ship", "stag"], "contracts": {"s1": {"cost": {"same": 1}, "vp": 1}, "s3": {"cost": {"same": 3}, "vp": 3}, "s5": {"cost": {"same": 5}, "vp": 6}, "s7": {"cost": {"same": 7}, "vp": 10}, "s8": {"cost": {"same": 8}, "vp": 13}, "w2": {"cost": {"wool": 2}, "vp": 2}, "w3": {"cost": {"wool": 3}, "vp": 4}, "w5": {"cost": {"wool": 5}, "vp": 7, "reward": {"merchant_steps": 1}}, "w7": {"cost": {"wool": 7}, "vp": 11, "reward": {"merchant_steps": 1}}, "w9": {"cost": {"wool": 9}, "vp": 17}, "i2": {"cost": {"iron": 2}, "vp": 2}, "i3": {"cost": {"iron": 3}, "vp": 4}, "i5": {"cost": {"iron": 5}, "vp": 7, "reward": {"king": 1}}, "i7": {"cost": {"iron": 7}, "vp": 11, "reward": {"king": 1}}, "i9": {"cost": {"iron": 9}, "vp": 17}, "s2-w2": {"cost": {"same": 2, "wool": 2}, "vp": 5}, "s3-w3": {"cost": {"same": 3, "wool": 3}, "vp": 8}, "s2-i2": {"cost": {"same": 2, "iron": 2}, "vp": 5}, "s3-i3": {"cost": {"same": 3, "iron": 3}, "vp": 8}, "w1-i1": {"cost": {"wool": 1, "iron": 1}, "vp": 2}, "w2-i2": {"cost": {"wool": 2, "iron": 2}, "vp": 6}, "w3-i3": {"cost": {"wool": 3, "iron": 3}, "vp": 9, "reward": {"character": 1}}, "w4-i4": {"cost": {"wool": 4, "iron": 4}, "vp": 12}, "w5-i5": {"cost": {"wool": 5, "iron": 5}, "vp": 16, "reward": {"character": 1}}}, "helpers": {"gold-3": {"gold": 3}, "gold-4": {"gold": 4}, "vp-3": {"vp": 3}, "vp-4": {"vp": 4}, "gold-vp": {"gold": 2, "vp": 2}, "any-2": {"any": 2}, "any-3": {"any": 3}, "goods": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "architect-2": {"architect": 2}, "architect-3": {"architect": 3}, "merchant-2": {"merchant": 2}, "merchant-3": {"merchant": 3}, "character-2": {"character": 2}, "character-3": {"character": 3}, "contract-2": {"contract": 2}, "contract-3": {"contract": 3}, "king-2": {"king": 2}, "king-3": {"king": 3}, "joker-1": {"joker": 1}, "boost-1": {"boost": 1}, "boost-2": {"boost": 2}, "boost-3": {"boost": 3}, "recolour": {"recolour": true}, "repeat": {"repeat": "building"}}, "characters": {"mason-step": {"action": "architect", "reward": {"architect_steps": 1}}, "mason-steps": {"action": "architect", "reward": {"architect_steps": 2}}, "mason-pillar": {"action": "architect", "reward": {"architect_pillar": 1}}, "mason-step-pillar": {"action": "architect", "reward": {"architect_steps": 1, "architect_pillar": 1}}, "mason-both": {"action": "architect", "reward": {"architect_steps": 1, "merchant_steps": 1}}, "mason-stone-1": {"action": "architect", "reward": {"stone": 1}}, "mason-stone-2": {"action": "architect", "reward": {"stone": 2}}, "trader-step": {"action": "merchant", "reward": {"merchant_steps": 1}}, "trader-steps": {"action": "merchant", "reward": {"merchant_steps": 2}}, "trader-house": {"action": "merchant", "reward": {"merchant_house": 1}}, "trader-step-house": {"action": "merchant", "reward": {"merchant_steps": 1, "merchant_house": 1}}, "trader-both": {"action": "merchant", "reward": {"architect_steps": 1, "merchant_steps": 1}}, "trader-gold-2": {"action": "merchant", "reward": {"gold": 2}}, "trader-gold-3": {"action": "merchant", "reward": {"gold": 3}}, "host-character-1": {"action": "character", "reward": {"character": 1}}, "host-character-2": {"action": "character", "reward": {"character": 2}}, "host-food-1": {"action": "character", "reward": {"food": 1}}, "host-food-2": {"action": "character", "reward": {"food": 2}}, "notary-contract-1": {"action": "contract", "reward": {"contract": 1, "any": 1}}, "notary-contract-2": {"action": "contract", "reward": {"contract": 2, "any": 1}}, "notary-contract-3": {"action": "contract", "reward": {"contract": 3}}, "notary-wool-1": {"action": "contract", "reward": {"wool": 1}}, "notary-wool-2": {"action": "contract", "reward": {"wool": 2}}, "notary-iron-1": {"action": "contract", "reward": {"iron": 1}}, "notary-iron-2": {"action": "contract", "reward": {"iron": 2}}, "notary-gold-wool": {"action": "contract", "reward": {"gold": 1, "wool": 1}}, "notary-gold-iron": {"action": "contract", "reward": {"gold": 1, "iron": 1}}, "courtier-king-1": {"action": "king", "reward": {"king": 1}}, "courtier-king-2": {"action": "king", "reward": {"king": 2}}, "courtier-vp-2": {"action": "king", "reward": {"vp": 2}}, "courtier-vp-3": {"action": "king", "reward": {"vp": 3}}}}, "piles": {"source": "reconstructed", "contract_costs": [1, 2, 2, 3, 4], "bonus": {"tiles": ["lion", "lion", "eagle", "eagle", "lily", "lily", "tower", "tower", "ship", "ship", "stag", "stag", "s1", "s3", "w2", "i2", "w3", "i3", "w1-i1", "gold-3", "gold-4", "vp-3", "vp-4", "gold-vp", "gold-vp", "any-2", "any-2", "any-3", "goods", "architect-2", "architect-3", "merchant-2", "merchant-3", "character-2", "character-3", "contract-2", "contract-3", "king-2", "king-3", "joker-1", "joker-1", "boost-1", "boost-2", "boost-3", "recolour", "recolour", "repeat", "repeat"], "from_3": ["lion", "eagle", "lily"], "from_4": ["tower", "ship", "stag"]}, "contract": {"tiles": ["lion", "eagle", "lily", "tower", "ship", "stag", "s3", "s5", "s7", "s8", "w3", "i3", "w5", "i5", "w7", "i7", "w9", "i9", "s2-w2", "s2-i2", "s3-w3", "s3-i3", "w2-i2", "w3-i3", "w4-i4", "w5-i5"]}, "character": {"tiles": ["mason-step", "mason-steps", "mason-pillar", "mason-step-pillar", "mason-both", "mason-stone-1", "mason-stone-1", "mason-stone-2", "mason-stone-2", "trader-step", "trader-steps", "trader-steps", "trader-house", "trader-step-house", "trader-both", "trader-gold-2", "trader-gold-2", "trader-gold-3", "host-character-1", "host-character-1", "host-character-1", "host-character-2", "host-food-1", "host-food-1", "host-food-2", "host-food-2", "host-food-2", "notary-contract-1", "notary-contract-2", "notary-contract-3", "notary-wool-1", "notary-wool-2", "notary-iron-1", "notary-iron-2", "notary-gold-wool", "notary-gold-iron", "courtier-king-1", "courtier-king-1", "courtier-king-1", "courtier-king-2", "courtier-king-2", "courtier-vp-2", "courtier-vp-2", "courtier-vp-3", "courtier-vp-3"]}}}, "checked": ["king"]}',1,1.79869408283046674731e+09);
CREATE TABLE chat (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "chat" VALUES('yc3pr7u7nsl6xlfu',1,1,'¡Hola! 🎲',1.79869408098401784902e+09);
CREATE TABLE holdings (
	player TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	token_hash TEXT NOT NULL, 
	sealed TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	seen_version INTEGER NOT NULL, 
	seen_asides INTEGER NOT NULL, 
	chat_read INTEGER NOT NULL, 
	PRIMARY KEY (player, table_id, token_hash), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "holdings" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','yc3pr7u7nsl6xlfu','efa3ee3ecbd0f463f1aac220d2c73d523a44df960bbd94ace276566cb8e2476f','5e0ddd543b72b46728151381f9adbef8521b8eebeea17ad562b437dbcdeedfebe5083c5cfeb17d2c0a9e3f',1.79869408095311403275e+09,0,0,0,0);
INSERT INTO "holdings" VALUES('206947480252ba49e70254a30a3e5c28ca531156275d540343fef7b1288bf148','yc3pr7u7nsl6xlfu','b9ec86024f88238e6ed5a0e13d641ef611aa8f8b3dd0f26b0d482f527e5dfad8','2028cce863b7924aa866d7acd29bd05f6b0699c44f307b772c9213b42900cadf3b75513d900dd797ce1551',1.79869408097345495223e+09,0,0,0,0);
INSERT INTO "holdings" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','ckniqkfi6da2xvhv','9d92debd5cbd397513aca381a9550b517a4063fd5ca3caa21fb9fbd33d47c7a7','8960cc3a01b1f41e08351da4fe28ead266664e1723e8419f6fadc27e2b639bcf753fec6b4fb5c223d520a8',1.79869408218561339374e+09,0,0,0,0);
INSERT INTO "holdings" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','ckniqkfi6da2xvhv','efa3ee3ecbd0f463f1aac220d2c73d523a44df960bbd94ace276566cb8e2476f','5e0ddd543b72b46728151381f9adbef8521b8eebeea17ad562b437dbcdeedfebe5083c5cfeb17d2c0a9e3f',1.79869408218563079835e+09,0,0,0,0);
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	due DOUBLE NOT NULL, 
	priority INTEGER NOT NULL, 
	lease DOUBLE NOT NULL, 
	PRIMARY KEY (kind, "key")
);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:2',1.79869678096589541435e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:2',1.7986976809658977985e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:8',1.79869678103866910932e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:8',1.79869768103867268566e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:12',1.79869678106824469566e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:12',1.7986976810682470799e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:21',1.79869678113623332983e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:21',1.79869768113623428344e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:25',1.79869678116438031197e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:25',1.79869768116438174254e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:30',1.79869678120372772215e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:30',1.79869768120372939112e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:39',1.79869678127409696579e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:39',1.79869768127409887306e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:40',1.79869678128166580197e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:40',1.79869768128166818621e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:45',1.79869678132054948808e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:45',1.79869768132055091853e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:51',1.79869678136773109436e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:51',1.79869768136773300172e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:61',1.79869678144678020481e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:61',1.79869768144678163525e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:71',1.79869678152411127097e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:71',1.7986976815241129398e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:74',1.79869678154530024524e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:74',1.79869768154530191425e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:76',1.79869678156012392043e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:76',1.79869768156012487412e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:77',1.79869678156950545304e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:77',1.79869768156950712205e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:87',1.79869678168316030498e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:87',1.79869768168316149711e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:94',1.7986967817597663403e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:94',1.79869768175976824757e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:99',1.7986967817987143994e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:99',1.7986976817987170219e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:102',1.79869678182201957706e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:102',1.79869768182202196117e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:108',1.79869678186473369594e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:108',1.79869768186473488811e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:113',1.79869678189709639552e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:113',1.79869768189709806436e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:114',1.79869678190415072443e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:114',1.79869768190415310854e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:117',1.79869678192872476576e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:117',1.79869768192872714991e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:129',1798696782.02305,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:129',1.79869768202305245399e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:133',1.7986967820536515712e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:133',1.79869768205365347865e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:137',1.79869678208181667331e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:137',1.79869768208181858059e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:reminder:141',1.79869678211089849468e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','yc3pr7u7nsl6xlfu:late:141',1.79869768211090040209e+09,0,0.0);
CREATE TABLE journal (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	data TEXT NOT NULL, at DOUBLE, 
	PRIMARY KEY (table_id, version, step), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "journal" VALUES('acop6uqb3sge5m6r',2,0,'notice','{"type": "joined", "seat": 1, "name": "Dos"}',1.79869408080987143515e+09);
INSERT INTO "journal" VALUES('acop6uqb3sge5m6r',2,1,'notice','{"type": "started"}',1.79869408080987143515e+09);
INSERT INTO "journal" VALUES('acop6uqb3sge5m6r',3,0,'notice','{"type": "reissued", "seat": 1, "name": "Dos"}',1.79869408081794095038e+09);
INSERT INTO "journal" VALUES('acop6uqb3sge5m6r',4,0,'notice','{"type": "closed"}',1.79869408082507133486e+09);
INSERT INTO "journal" VALUES('ckniqkfi6da2xvhv',1,0,'notice','{"type": "rematch"}',1.79869408217279648778e+09);
INSERT INTO "journal" VALUES('ckniqkfi6da2xvhv',2,0,'notice','{"type": "joined", "seat": 0, "name": "Uno"}',1.79869408217904019355e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',1,0,'notice','{"type": "started"}',1.79869408069105672838e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',2,0,'notice','{"type": "resigned", "seat": 2, "name": "Tres", "bot": "random"}',1.79869408070180463788e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',3,0,'move','die iron 2',1.79869408072019338609e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',3,1,'move','merchant paris',1.79869408072019338609e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',3,2,'move','take wheel',1.79869408072019338609e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',3,3,'move','merchant tiletum',1.79869408072019338609e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',3,4,'move','end',1.79869408072019338609e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',4,0,'move','die gold 5 as 4',1.79869408074512028691e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',5,0,'undo','{"type": "undo", "seat": 0, "moves": ["die gold 5 as 4"], "undone": 4, "kept": 5}',1.79869408075726342202e+09);
INSERT INTO "journal" VALUES('oxcsc473vc3gd7wh',6,0,'move','die gold 5 as 4',1.79869408076984620093e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',1,0,'notice','{"type": "started"}',1.79869407958125519754e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',2,0,'move','die iron 1',1.79869407979725694658e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',2,1,'move','end',1.79869407979725694658e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',3,0,'move','die stone 3 as 2',1.79869407982984352107e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',4,0,'move','choose contract',1.79869407983757829665e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',5,0,'move','contract 1',1.79869407984618067744e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',6,0,'move','trade gold iron',1.79869407985293817521e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',7,0,'move','choose iron',1.79869407986101603508e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',8,0,'move','trade stone iron',1.79869407986927080152e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',9,0,'move','trade stone food',1.79869407987712144852e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',10,0,'move','trade stone gold',1.79869407988492918011e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',11,0,'move','end',1798694079.89164);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',12,0,'move','die gold 2',1.79869407990486288072e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',12,1,'move','choose character',1.79869407990486288072e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',12,2,'move','buy food',1.79869407990486288072e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',12,3,'move','hire notary-vp',1.79869407990486288072e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',12,4,'move','hire host-stone',1.79869407990486288072e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',12,5,'move','lodge host-stone 3 1',1.79869407990486288072e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',12,6,'move','end',1.79869407990486288072e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',13,0,'move','die food 5',1.79869407992882370949e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',14,0,'move','hire courtier-vp',1.79869407993594193455e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',15,0,'move','lodge courtier-vp 2 1',1.79869407994406414036e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',16,0,'move','take wheel',1.7986940799516370296e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',17,0,'move','end',1.79869407995950603487e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',18,0,'move','die food 4',1.79869407997376441962e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',18,1,'move','merchant antwerpen',1.79869407997376441962e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',18,2,'move','merchant tiletum',1.79869407997376441962e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',18,3,'move','take wheel',1.79869407997376441962e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',18,4,'move','merchant paris',1.79869407997376441962e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',18,5,'move','end',1.79869407997376441962e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',19,0,'move','die stone 5',1.79869407999710512156e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',20,0,'move','hire courtier-king',1.7986940800050439835e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',21,0,'move','hire trader-food',1.79869408001211380956e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',22,0,'move','use gold-3',1.79869408001973748209e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',23,0,'move','buy stone',1.79869408002647542953e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',24,0,'move','buy food',1.7986940800329236984e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',25,0,'move','end',1.79869408003942227365e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',26,0,'move','skip',1.79869408005346536642e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',27,0,'move','die wool 6',1798694080.06532);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',27,1,'move','hire courtier-merchant',1798694080.06532);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',27,2,'move','end',1798694080.06532);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',28,0,'move','die iron 6',1.79869408007724404336e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',29,0,'move','lodge trader-food 5 1',1.79869408008518767358e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',30,0,'move','end',1.79869408009228420259e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,0,'move','die gold 1',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,1,'move','buy stone',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,2,'move','trade iron gold',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,3,'move','choose food',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,4,'move','contract 3',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,5,'move','trade wool stone',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,6,'move','trade wool iron',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,7,'move','trade stone food',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,8,'move','fulfil w1-i1',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,9,'move','take wheel',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',31,10,'move','end',1.79869408010486197474e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',32,0,'move','die stone 5',1.798694080128745079e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',33,0,'move','merchant reims',1.79869408013626980776e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',34,0,'move','take wheel',1.79869408014326024052e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',35,0,'move','merchant tiletum',1.79869408015052270892e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',36,0,'move','end',1.7986940801584289074e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',37,0,'move','die food 2',1.79869408017165470121e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',37,1,'move','end',1.79869408017165470121e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',38,0,'move','die stone 6',1.79869408019881105425e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',39,0,'move','hire mason-merchant',1.7986940802057852745e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',40,0,'move','end',1.79869408021297597878e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',41,0,'move','die iron 4',1.79869408022590184211e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',41,1,'move','choose architect',1.79869408022590184211e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',41,2,'move','architect paris',1.79869408022590184211e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',41,3,'move','architect orleans',1.79869408022590184211e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',41,4,'move','architect bourges',1.79869408022590184211e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',41,5,'move','end',1.79869408022590184211e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',42,0,'move','use wool-2',1.79869408025052213671e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',43,0,'move','die iron 5',1.79869408025810194017e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',44,0,'move','architect reims',1.79869408026526713369e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',45,0,'move','architect strasbourg',1.79869408027325892443e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',46,0,'move','take wheel',1.79869408027999329565e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',47,0,'move','fulfil w2-i2',1.79869408028667116168e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',48,0,'move','end',1.79869408029341459271e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',49,0,'move','fulfil w2-i4',1.7986940803069143295e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',49,1,'move','die food 2',1.7986940803069143295e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',49,2,'move','contract 4',1.7986940803069143295e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',49,3,'move','trade stone iron',1.7986940803069143295e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',49,4,'move','choose iron',1.7986940803069143295e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',49,5,'move','trade gold stone',1.7986940803069143295e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',49,6,'move','fulfil w2-i2',1.7986940803069143295e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',49,7,'move','take wheel',1.7986940803069143295e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',49,8,'move','end',1.7986940803069143295e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',50,0,'move','die wool 1',1.79869408033100056654e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',51,0,'move','lodge mason-merchant 3 1',1.79869408033974528316e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',52,0,'move','end',1.79869408034796714789e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',53,0,'move','die food 6',1.79869408036293935773e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',53,1,'move','crest eagle 3',1.79869408036293935773e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',53,2,'move','skip',1.79869408036293935773e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',53,3,'move','house',1.79869408036293935773e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',53,4,'move','take wheel',1.79869408036293935773e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',53,5,'move','end',1.79869408036293935773e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',54,0,'move','die wool 2',1.79869408038675713534e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',55,0,'move','trade iron stone',1.79869408039522218705e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',56,0,'move','choose gold',1.79869408040322160719e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',57,0,'move','trade stone wool',1.79869408041106605524e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',58,0,'move','trade wool iron',1.79869408041836047174e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',59,0,'move','trade food iron',1798694080.42638);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',60,0,'move','trade food stone',1.79869408043337106707e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',61,0,'move','end',1.79869408044082832332e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,0,'move','crest lion 2',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,1,'move','choose wool',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,2,'move','choose wool',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,3,'move','die wool 1',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,4,'move','merchant troyes',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,5,'move','take wheel',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,6,'move','merchant reims',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,7,'move','merchant koln',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,8,'move','merchant reims',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,9,'move','merchant koln',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',62,10,'move','end',1.79869408045434975621e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',63,0,'move','die food 4',1.7986940804787979126e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',64,0,'move','take wheel',1.79869408048670077326e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',65,0,'move','crest ship 3',1.79869408049453234675e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',66,0,'move','choose koln',1.79869408050143361095e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',67,0,'move','fulfil w4-i4',1.79869408050985813145e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',68,0,'move','end',1.7986940805182535648e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',69,0,'move','die stone 6',1.79869408053285813331e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',69,1,'move','architect lyon',1.79869408053285813331e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',69,2,'move','end',1.79869408053285813331e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',70,0,'move','die gold 6',1.79869408055595850944e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',71,0,'move','architect reims',1.79869408056646180155e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',72,0,'move','buy stone',1.79869408057322907449e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',73,0,'move','end',1798694080.58036);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',74,0,'move','die stone 5',1.79869408059506607055e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',74,1,'move','choose king',1.79869408059506607055e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',74,2,'move','end',1.79869408059506607055e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',75,0,'move','buy iron',1.79869408061842870716e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',76,0,'move','die food 5',1.79869408062615704531e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',77,0,'move','choose character',1.79869408063316655157e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',78,0,'move','buy food',1.79869408064108920099e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',79,0,'move','hire notary-king',1.79869408064859676358e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',80,0,'move','hire courtier-gold',1.79869408065518760677e+09);
INSERT INTO "journal" VALUES('r2z5ussy3o4kcm6k',81,0,'move','end',1.79869408066217184062e+09);
INSERT INTO "journal" VALUES('x3t652v4py32dd2r',1,0,'notice','{"type": "started"}',1.79869408083382487303e+09);
INSERT INTO "journal" VALUES('x3t652v4py32dd2r',2,0,'move','die wool 1',1.79869408085003542902e+09);
INSERT INTO "journal" VALUES('x3t652v4py32dd2r',3,0,'move','take wheel',1.7986940808631241321e+09);
INSERT INTO "journal" VALUES('x3t652v4py32dd2r',4,0,'move','end',1.79869408087636804575e+09);
INSERT INTO "journal" VALUES('x3t652v4py32dd2r',5,0,'move','die gold 2',1.79869408088830566409e+09);
INSERT INTO "journal" VALUES('x3t652v4py32dd2r',6,0,'move','take wheel',1.79869408089946937563e+09);
INSERT INTO "journal" VALUES('x3t652v4py32dd2r',7,0,'move','use contract-3',1.79869408090916442868e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',2,0,'notice','{"type": "joined", "seat": 1, "name": "Dos"}',1.79869408096580886838e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',2,1,'notice','{"type": "started"}',1.79869408096580886838e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',3,0,'move','die stone 2',1.79869408099805498128e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',4,0,'move','skip',1.7986940810055003166e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',5,0,'move','hire courtier-vp-2',1.79869408101314497e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',6,0,'move','lodge courtier-vp-2 1 3',1.79869408102151036267e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',7,0,'move','hire trader-step-house',1.79869408103059864045e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',8,0,'move','end',1.79869408103858661649e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',9,0,'move','die wool 1',1.7986940810463447571e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',10,0,'move','skip',1.79869408105406570434e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',11,0,'move','buy iron',1.79869408106134581566e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',12,0,'move','end',1.79869408106814336776e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',13,0,'move','die wool 5',1.79869408107531547546e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',14,0,'move','take wheel',1.79869408108212590216e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',15,0,'move','trade stone food',1.79869408108969092369e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',16,0,'move','choose food',1.79869408109823393816e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',17,0,'move','trade wool gold',1.79869408110625672342e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',18,0,'move','buy wool',1.79869408111346149449e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',19,0,'move','use boost-1',1.7986940811214385033e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',20,0,'move','trade wool iron',1.79869408112893366816e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',21,0,'move','end',1.79869408113616085055e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',22,0,'move','die food 3',1.79869408114348769186e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',23,0,'move','take wheel',1.79869408115107941629e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',24,0,'move','merchant antwerpen',1.79869408115770173075e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',25,0,'move','end',1.79869408116430807113e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',26,0,'move','die food 5',1.79869408117317581175e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',27,0,'move','trade iron gold',1.79869408118048501013e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',28,0,'move','choose iron',1.79869408118728756908e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',29,0,'move','trade gold stone',1.79869408119550013543e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',30,0,'move','end',1.79869408120365118983e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',31,0,'move','die gold 5',1.7986940812112011909e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',32,0,'move','trade food iron',1.79869408121939373013e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',33,0,'move','choose iron',1.7986940812268462181e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',34,0,'move','trade iron stone',1.79869408123482608799e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',35,0,'move','buy wool',1.798694081242577076e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',36,0,'move','fulfil w3',1.79869408124996161459e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',37,0,'move','buy iron',1.79869408125758934021e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',38,0,'move','buy iron',1.79869408126639318467e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',39,0,'move','end',1.79869408127402019507e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',40,0,'move','take king',1.79869408128155159947e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',41,0,'move','crest lion 6',1.7986940812893862724e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',42,0,'move','die gold 3',1.79869408129715752596e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',43,0,'move','take wheel',1.7986940813040640354e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',44,0,'move','buy stone',1.79869408131288361545e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',45,0,'move','end',1.79869408132047486304e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',46,0,'move','die iron 5',1.79869408132832264896e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',47,0,'move','take wheel',1.79869408133657813077e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',48,0,'move','choose king',1.79869408134430551525e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',49,0,'move','crest tower 4',1.79869408135226082796e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',50,0,'move','choose verona',1.7986940813598842621e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',51,0,'move','end',1.79869408136764836309e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',52,0,'move','die food 1',1.79869408137571907039e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',53,0,'move','skip',1.79869408138419485092e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',54,0,'move','hire courtier-vp-3',1.7986940813914635181e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',55,0,'move','lodge courtier-vp-3 1 1',1.79869408139863777161e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',56,0,'move','hire trader-house',1.79869408140674424175e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',57,0,'move','hire trader-step',1.79869408141457509989e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',58,0,'move','hire trader-steps',1.79869408142253208162e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',59,0,'move','lodge trader-steps 5 1',1798694081.43145);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',60,0,'move','done',1.79869408143890047073e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',61,0,'move','end',1.79869408144670200346e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',62,0,'move','die gold 4',1.79869408145468544961e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',63,0,'move','take wheel',1.79869408146236014361e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',64,0,'move','trade food stone',1.79869408147040772431e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',65,0,'move','choose iron',1.79869408147766876226e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',66,0,'move','trade stone gold',1.79869408148522210116e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',67,0,'move','trade gold stone',1.79869408149280476569e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',68,0,'move','buy stone',1.79869408150147342684e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',69,0,'move','use king-2',1.79869408150982427593e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',70,0,'move','buy stone',1.79869408151718616481e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',71,0,'move','end',1.79869408152403616901e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',72,0,'move','die stone 2',1798694081.53194);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',73,0,'move','take wheel',1798694081.53889);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',74,0,'move','end',1.79869408154520297052e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',75,0,'move','die stone 2',1.79869408155323576934e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',76,0,'move','end',1.79869408156005239482e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',77,0,'move','skip',1.79869408156942868232e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',78,0,'move','die iron 6',1.7986940815835294723e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',79,0,'move','take wheel',1.79869408159272599215e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',80,0,'move','lodge trader-step-house 5 1',1.79869408160376477237e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',81,0,'move','merchant troyes',1.79869408161588263507e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',82,0,'move','done',1.79869408162725782397e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',83,0,'move','use repeat',1.79869408163991236684e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',84,0,'move','choose 5',1.79869408165148329738e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',85,0,'move','merchant paris',1.79869408166182971004e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',86,0,'move','house',1.79869408167119908337e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',87,0,'move','end',1.79869408168307876594e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',88,0,'move','die gold 1',1.79869408169724464413e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',89,0,'move','use character-3',1.79869408170928907391e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',90,0,'move','hire mason-stone-2',1.79869408171988368039e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',91,0,'move','buy wool',1.79869408173072266579e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',92,0,'move','refresh',1.7986940817449424267e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',93,0,'move','refresh',1.79869408175225138669e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',94,0,'move','end',1.79869408175966453552e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',95,0,'move','die food 2',1.79869408176686573028e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',96,0,'move','take wheel',1.7986940817747495174e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',97,0,'move','architect firenze',1.79869408178295063973e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',98,0,'move','architect genova',1.79869408179101276392e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',99,0,'move','end',1.79869408179861617084e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',100,0,'move','die iron 4',1.79869408180690455441e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',101,0,'move','choose contract',1.79869408181420493129e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',102,0,'move','end',1.79869408182189512252e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',103,0,'move','die wool 2',1798694081.82985);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',104,0,'move','use contract-2',1.79869408183746314045e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',105,0,'move','trade wool gold',1.79869408184473967551e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',106,0,'move','choose food',1.79869408185234069819e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',107,0,'move','done',1.79869408185876536367e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',108,0,'move','end',1.79869408186466026304e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',109,0,'move','die food 4',1.79869408187075424197e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',110,0,'move','choose king',1.79869408187722182269e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',111,0,'move','crest ship 3',1.7986940818834824562e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',112,0,'move','choose milano',1.79869408189052343372e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',113,0,'move','end',1.79869408189702177048e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',114,0,'move','skip',1.7986940819040260315e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',115,0,'move','die gold 4',1.7986940819119277001e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',116,0,'move','skip',1.79869408192040681842e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',117,0,'move','end',1.79869408192862319942e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',118,0,'move','die gold 2',1.79869408193690514564e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',119,0,'move','skip',1.79869408194473266596e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',120,0,'move','trade stone food',1.79869408195274353028e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',121,0,'move','choose wool',1.79869408195969271661e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',122,0,'move','buy stone',1.79869408196707534792e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',123,0,'move','trade gold wool',1.79869408197519803048e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',124,0,'move','trade food iron',1.798694081983537674e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',125,0,'move','contract 1',1.7986940819905424118e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',126,0,'move','trade stone gold',1.79869408199808788299e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',127,0,'move','fulfil w5',1.79869408200596404075e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',128,0,'move','merchant tiletum',1.79869408201490283013e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',129,0,'move','end',1.79869408202291512482e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',130,0,'move','die iron 5 as 6',1.79869408203081965441e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',131,0,'move','merchant verona',1.79869408204092669483e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',132,0,'move','buy stone',1.79869408204727697373e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',133,0,'move','end',1.79869408205352783198e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',134,0,'move','die food 3',1.79869408206126070023e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',135,0,'move','take wheel',1.79869408206882476809e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',136,0,'move','choose merchant',1.79869408207469820971e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',137,0,'move','end',1.79869408208171725274e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',138,0,'move','die wool 1',1.79869408208809232713e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',139,0,'move','take wheel',1.79869408209554433823e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',140,0,'move','fulfil w2',1.79869408210334539416e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',141,0,'move','end',1.79869408211079621308e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',142,0,'move','die food 6',1.79869408211808848386e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',143,0,'move','take wheel',1.79869408212637209897e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',144,0,'move','merchant brugge',1.7986940821344189644e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',145,0,'move','use king-3',1.79869408214218068128e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',146,0,'move','crest lion 2',1.79869408214923477175e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',147,0,'move','choose firenze',1.79869408215706849101e+09);
INSERT INTO "journal" VALUES('yc3pr7u7nsl6xlfu',148,0,'move','end',1.79869408216437435153e+09);
CREATE TABLE packs (
	digest TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "packs" VALUES('bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1','{"format": 1, "name": "base", "start": {"source": "summary", "resources": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "gold": [1, 3, 5, 6]}, "dice": {"source": "public", "drawn": [8, 11, 14]}, "scoring": {"source": "public", "start": 10, "buildings": [0, 0, 0, 5, 10, 20, 30]}, "king": {"source": "reconstructed", "first_space": -5, "vp": [-8, -6, -4, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], "corruption": [0, 0, 1, 1, 2, 2]}, "player_board": {"source": "reconstructed", "warehouse": 4, "houses": 2, "pillars": 2, "contract_spaces": [{"vp": 0, "pillar": true}, {"vp": 1, "pillar": true}, {"vp": 2, "pillar": true}, {"vp": 3, "pillar": true}, {"vp": 4, "pillar": true}, {"vp": 5, "pillar": false}], "buildings": [{"rooms": 3, "food": 2, "reward": {"gold": 3}}, {"rooms": 2, "food": 3, "reward": {"any": 2}}, {"rooms": 2, "food": 3, "reward": {"jump": "merchant"}}, {"rooms": 1, "food": 4, "reward": {"jump": "architect"}}, {"rooms": 1, "food": 5, "reward": {"house": true}}, {"rooms": 0, "food": 5, "reward": {"repeat": "all"}}]}, "fairs": {"source": "public", "tiles": [{"counts": "houses", "vp": 2}, {"counts": "pillars", "vp": 2}, {"counts": "house-and-pillar", "vp": 6}, {"counts": "contracts", "vp": 3}, {"counts": "crests", "vp": 3}, {"counts": "cathedrals", "vp": 4}, {"counts": "contract-and-crest", "vp": 6}, {"counts": "contract-and-cathedral", "vp": 5}, {"counts": "upper-characters", "vp": 3}, {"counts": "buildings", "vp": 5}, {"counts": "king", "vp": 3}]}, "map": {"source": "reconstructed", "start": "tiletum", "fair_towns": ["london", "troyes", "frankfurt", "bordeaux", "lyon", "munchen", "verona", "venezia"], "cathedral_costs": [{"stone": 3, "vp": 4}, {"stone": 3, "vp": 4}, {"stone": 4, "vp": 6}, {"stone": 4, "vp": 6}, {"stone": 5, "vp": 8}, {"stone": 5, "vp": 8}, {"stone": 6, "vp": 10}, {"stone": 6, "vp": 10}, {"stone": 7, "vp": 12}], "roads": [["tiletum", "london"], ["tiletum", "antwerpen"], ["tiletum", "paris"], ["tiletum", "reims"], ["london", "rouen"], ["antwerpen", "koln"], ["koln", "frankfurt"], ["koln", "reims"], ["rouen", "paris"], ["rouen", "nantes"], ["paris", "orleans"], ["paris", "troyes"], ["reims", "troyes"], ["reims", "strasbourg"], ["frankfurt", "strasbourg"], ["frankfurt", "nurnberg"], ["nurnberg", "munchen"], ["strasbourg", "zurich"], ["troyes", "geneve"], ["troyes", "bourges"], ["orleans", "bourges"], ["orleans", "bordeaux"], ["orleans", "nantes"], ["nantes", "bordeaux"], ["bourges", "lyon"], ["bordeaux", "marseille"], ["lyon", "geneve"], ["lyon", "marseille"], ["geneve", "zurich"], ["geneve", "milano"], ["zurich", "munchen"], ["zurich", "milano"], ["munchen", "verona"], ["milano", "verona"], ["milano", "genova"], ["verona", "venezia"], ["verona", "firenze"], ["venezia", "firenze"], ["marseille", "genova"], ["genova", "firenze"]], "towns": {"tiletum": {"name": "Tiletum", "at": [36, 14]}, "london": {"name": "London", "at": [13, 7], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [3, 4], "cathedral": [3, 2]}, "antwerpen": {"name": "Antwerpen", "at": [51, 6], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "koln": {"name": "K\u00f6ln", "at": [64, 14], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 3, 4], "cathedral": [5, 3, 2]}, "rouen": {"name": "Rouen", "at": [15, 27], "tile": 2, "houses": [{"players": 3}], "pillars": [2, 2, 4], "cathedral": [4, 2, 1]}, "paris": {"name": "Paris", "at": [30, 35], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 2, 3], "cathedral": [3, 2, 1]}, "reims": {"name": "Reims", "at": [47, 29], "tile": 4, "houses": [{"players": 3}]}, "frankfurt": {"name": "Frankfurt", "at": [76, 27], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "nurnberg": {"name": "N\u00fcrnberg", "at": [92, 34], "tile": 2, "houses": [{"players": 2, "reward": {"gold": 2}}, {"players": 4}]}, "strasbourg": {"name": "Strasbourg", "at": [63, 40], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 2, 4], "cathedral": [6, 5, 3]}, "troyes": {"name": "Troyes", "at": [44, 47], "tile": 2, "houses": [{"players": 2}, {"players": 4}]}, "orleans": {"name": "Orl\u00e9ans", "at": [21, 50], "tile": 3, "houses": [{"players": 3, "reward": {"food": 1}}]}, "nantes": {"name": "Nantes", "at": [6, 51], "tile": 2, "houses": [{"players": 2, "reward": {"food": 2}}]}, "bourges": {"name": "Bourges", "at": [32, 64], "tile": 4, "houses": [{"players": 4}], "pillars": [2, 3, 4], "cathedral": [6, 4, 3]}, "bordeaux": {"name": "Bordeaux", "at": [11, 78], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 3}]}, "lyon": {"name": "Lyon", "at": [43, 77], "tile": 2, "houses": [{"players": 2}, {"players": 3}], "pillars": [2, 3, 4], "cathedral": [6, 4, 2]}, "geneve": {"name": "Gen\u00e8ve", "at": [55, 62], "tile": 2, "houses": [{"players": 4, "reward": {"any": 1}}]}, "zurich": {"name": "Z\u00fcrich", "at": [71, 55], "tile": 3, "houses": [{"players": 2, "reward": {"any": 1}}]}, "munchen": {"name": "M\u00fcnchen", "at": [89, 50], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 4}]}, "milano": {"name": "Milano", "at": [66, 74], "tile": 4, "houses": [{"players": 2, "reward": {"vp": 2}}], "pillars": [2, 2, 4], "cathedral": [8, 7, 5]}, "verona": {"name": "Verona", "at": [81, 68], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "venezia": {"name": "Venezia", "at": [95, 76], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 5}}, {"players": 4, "reward": {"vp": 3}}]}, "marseille": {"name": "Marseille", "at": [42, 93], "tile": 2, "houses": [{"players": 3, "reward": {"gold": 3}}]}, "genova": {"name": "Genova", "at": [63, 91], "tile": 4, "houses": [{"players": 4, "reward": {"vp": 3}}]}, "firenze": {"name": "Firenze", "at": [83, 91], "tile": 3, "houses": [{"players": 3, "reward": {"vp": 4}}], "pillars": [2, 3], "cathedral": [9, 6]}}}, "tiles": {"source": "reconstructed", "crests": ["lion", "eagle", "lily", "tower", "ship", "stag"], "contracts": {"w2": {"cost": {"wool": 2}, "vp": 3}, "w1-i1": {"cost": {"wool": 1, "iron": 1}, "vp": 3}, "i2": {"cost": {"iron": 2}, "vp": 3}, "w3": {"cost": {"wool": 3}, "vp": 5}, "w2-i1": {"cost": {"wool": 2, "iron": 1}, "vp": 5}, "w1-i2": {"cost": {"wool": 1, "iron": 2}, "vp": 5}, "i3": {"cost": {"iron": 3}, "vp": 5}, "w4": {"cost": {"wool": 4}, "vp": 8}, "w3-i1": {"cost": {"wool": 3, "iron": 1}, "vp": 7}, "w2-i2": {"cost": {"wool": 2, "iron": 2}, "vp": 7}, "w1-i3": {"cost": {"wool": 1, "iron": 3}, "vp": 7}, "i4": {"cost": {"iron": 4}, "vp": 8}, "w5": {"cost": {"wool": 5}, "vp": 10}, "w3-i2": {"cost": {"wool": 3, "iron": 2}, "vp": 9}, "w2-i3": {"cost": {"wool": 2, "iron": 3}, "vp": 9}, "i5": {"cost": {"iron": 5}, "vp": 10}, "w4-i2": {"cost": {"wool": 4, "iron": 2}, "vp": 12}, "w3-i3": {"cost": {"wool": 3, "iron": 3}, "vp": 11}, "w2-i4": {"cost": {"wool": 2, "iron": 4}, "vp": 12}, "w4-i3": {"cost": {"wool": 4, "iron": 3}, "vp": 14}, "w3-i4": {"cost": {"wool": 3, "iron": 4}, "vp": 14}, "w4-i4": {"cost": {"wool": 4, "iron": 4}, "vp": 16}, "w5-i5": {"cost": {"wool": 5, "iron": 5}, "vp": 20}}, "helpers": {"gold-3": {"gold": 3}, "food-3": {"food": 3}, "wool-2": {"wool": 2}, "iron-2": {"iron": 2}, "stone-2": {"stone": 2}, "any-2": {"any": 2}, "vp-3": {"vp": 3}, "vp-4": {"vp": 4}, "architect-2": {"architect": 2}, "merchant-2": {"merchant": 2}, "character-2": {"character": 2}, "contract-2": {"contract": 2}, "king-2": {"king": 2}, "joker-1": {"joker": 1}, "joker-2": {"joker": 2}, "boost-2": {"boost": 2}, "boost-3": {"boost": 3}, "recolour": {"recolour": true}, "repeat": {"repeat": "building"}}, "characters": {"mason-gold": {"action": "architect", "reward": {"gold": 3}}, "mason-food": {"action": "architect", "reward": {"food": 3}}, "mason-stone": {"action": "architect", "reward": {"stone": 2}}, "mason-goods": {"action": "architect", "reward": {"wool": 1, "iron": 1}}, "mason-any": {"action": "architect", "reward": {"any": 2}}, "mason-vp": {"action": "architect", "reward": {"vp": 4}}, "mason-king": {"action": "architect", "reward": {"king": 1}}, "mason-architect": {"action": "architect", "reward": {"architect": 2}}, "mason-merchant": {"action": "architect", "reward": {"merchant": 2}}, "trader-gold": {"action": "merchant", "reward": {"gold": 3}}, "trader-food": {"action": "merchant", "reward": {"food": 3}}, "trader-stone": {"action": "merchant", "reward": {"stone": 2}}, "trader-goods": {"action": "merchant", "reward": {"wool": 1, "iron": 1}}, "trader-any": {"action": "merchant", "reward": {"any": 2}}, "trader-vp": {"action": "merchant", "reward": {"vp": 4}}, "trader-king": {"action": "merchant", "reward": {"king": 1}}, "trader-architect": {"action": "merchant", "reward": {"architect": 2}}, "trader-merchant": {"action": "merchant", "reward": {"merchant": 2}}, "host-gold": {"action": "character", "reward": {"gold": 3}}, "host-food": {"action": "character", "reward": {"food": 3}}, "host-stone": {"action": "character", "reward": {"stone": 2}}, "host-goods": {"action": "character", "reward": {"wool": 1, "iron": 1}}, "host-any": {"action": "character", "reward": {"any": 2}}, "host-vp": {"action": "character", "reward": {"vp": 4}}, "host-king": {"action": "character", "reward": {"king": 1}}, "host-architect": {"action": "character", "reward": {"architect": 2}}, "host-merchant": {"action": "character", "reward": {"merchant": 2}}, "notary-gold": {"action": "contract", "reward": {"gold": 3}}, "notary-food": {"action": "contract", "reward": {"food": 3}}, "notary-stone": {"action": "contract", "reward": {"stone": 2}}, "notary-goods": {"action": "contract", "reward": {"wool": 1, "iron": 1}}, "notary-any": {"action": "contract", "reward": {"any": 2}}, "notary-vp": {"action": "contract", "reward": {"vp": 4}}, "notary-king": {"action": "contract", "reward": {"king": 1}}, "notary-architect": {"action": "contract", "reward": {"architect": 2}}, "notary-merchant": {"action": "contract", "reward": {"merchant": 2}}, "courtier-gold": {"action": "king", "reward": {"gold": 3}}, "courtier-food": {"action": "king", "reward": {"food": 3}}, "courtier-stone": {"action": "king", "reward": {"stone": 2}}, "courtier-goods": {"action": "king", "reward": {"wool": 1, "iron": 1}}, "courtier-any": {"action": "king", "reward": {"any": 2}}, "courtier-vp": {"action": "king", "reward": {"vp": 4}}, "courtier-king": {"action": "king", "reward": {"king": 1}}, "courtier-architect": {"action": "king", "reward": {"architect": 2}}, "courtier-merchant": {"action": "king", "reward": {"merchant": 2}}}}, "piles": {"source": "reconstructed", "contract_costs": [1, 2, 2, 3, 4], "bonus": {"tiles": ["lion", "lion", "eagle", "eagle", "lily", "lily", "tower", "tower", "ship", "ship", "stag", "stag", "w2", "i2", "w1-i1", "w3-i1", "w1-i3", "w2-i2", "gold-3", "gold-3", "food-3", "food-3", "wool-2", "iron-2", "stone-2", "any-2", "any-2", "vp-3", "vp-4", "architect-2", "architect-2", "merchant-2", "merchant-2", "character-2", "character-2", "contract-2", "contract-2", "king-2", "king-2", "joker-1", "joker-2", "boost-2", "boost-2", "boost-3", "recolour", "recolour", "repeat", "repeat"], "from_3": ["lion", "eagle", "lily"], "from_4": ["tower", "ship", "stag"]}, "contract": {"tiles": ["lion", "eagle", "lily", "tower", "ship", "stag", "w3", "i3", "w2-i1", "w1-i2", "w4", "i4", "w2-i2", "w2-i2", "w3-i2", "w2-i3", "w5", "i5", "w3-i3", "w3-i3", "w4-i2", "w2-i4", "w4-i3", "w3-i4", "w4-i4", "w5-i5"]}, "character": {"tiles": ["mason-gold", "mason-food", "mason-stone", "mason-goods", "mason-any", "mason-vp", "mason-king", "mason-architect", "mason-merchant", "trader-gold", "trader-food", "trader-stone", "trader-goods", "trader-any", "trader-vp", "trader-king", "trader-architect", "trader-merchant", "host-gold", "host-food", "host-stone", "host-goods", "host-any", "host-vp", "host-king", "host-architect", "host-merchant", "notary-gold", "notary-food", "notary-stone", "notary-goods", "notary-any", "notary-vp", "notary-king", "notary-architect", "notary-merchant", "courtier-gold", "courtier-food", "courtier-stone", "courtier-goods", "courtier-any", "courtier-vp", "courtier-king", "courtier-architect", "courtier-merchant"]}}}');
INSERT INTO "packs" VALUES('407c61bed2479beea4c8c2b0c965a2161768542fae14e58b004dac73fea49f2b','{"format": 1, "name": "generous", "start": {"source": "summary", "resources": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "gold": [1, 3, 5, 6]}, "dice": {"source": "public", "drawn": [8, 11, 14]}, "scoring": {"source": "public", "start": 25, "buildings": [0, 0, 0, 5, 10, 20, 30]}, "king": {"source": "reconstructed", "first_space": -5, "vp": [-8, -6, -4, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], "corruption": [0, 0, 1, 1, 2, 2]}, "player_board": {"source": "reconstructed", "warehouse": 4, "houses": 2, "pillars": 2, "contract_spaces": [{"vp": 0, "pillar": true}, {"vp": 1, "pillar": true}, {"vp": 2, "pillar": true}, {"vp": 3, "pillar": true}, {"vp": 4, "pillar": true}, {"vp": 5, "pillar": false}], "buildings": [{"rooms": 3, "food": 2, "reward": {"gold": 3}}, {"rooms": 2, "food": 3, "reward": {"any": 2}}, {"rooms": 2, "food": 3, "reward": {"jump": "merchant"}}, {"rooms": 1, "food": 4, "reward": {"jump": "architect"}}, {"rooms": 1, "food": 5, "reward": {"house": true}}, {"rooms": 0, "food": 5, "reward": {"repeat": "all"}}]}, "fairs": {"source": "public", "tiles": [{"counts": "houses", "vp": 2}, {"counts": "pillars", "vp": 2}, {"counts": "house-and-pillar", "vp": 6}, {"counts": "contracts", "vp": 3}, {"counts": "crests", "vp": 3}, {"counts": "cathedrals", "vp": 4}, {"counts": "contract-and-crest", "vp": 6}, {"counts": "contract-and-cathedral", "vp": 5}, {"counts": "upper-characters", "vp": 3}, {"counts": "buildings", "vp": 5}, {"counts": "king", "vp": 3}]}, "map": {"source": "reconstructed", "start": "tiletum", "fair_towns": ["london", "troyes", "frankfurt", "bordeaux", "lyon", "munchen", "verona", "venezia"], "cathedral_costs": [{"stone": 3, "vp": 4}, {"stone": 3, "vp": 4}, {"stone": 4, "vp": 6}, {"stone": 4, "vp": 6}, {"stone": 5, "vp": 8}, {"stone": 5, "vp": 8}, {"stone": 6, "vp": 10}, {"stone": 6, "vp": 10}, {"stone": 7, "vp": 12}], "roads": [["tiletum", "london"], ["tiletum", "antwerpen"], ["tiletum", "paris"], ["tiletum", "reims"], ["london", "rouen"], ["antwerpen", "koln"], ["koln", "frankfurt"], ["koln", "reims"], ["rouen", "paris"], ["rouen", "nantes"], ["paris", "orleans"], ["paris", "troyes"], ["reims", "troyes"], ["reims", "strasbourg"], ["frankfurt", "strasbourg"], ["frankfurt", "nurnberg"], ["nurnberg", "munchen"], ["strasbourg", "zurich"], ["troyes", "geneve"], ["troyes", "bourges"], ["orleans", "bourges"], ["orleans", "bordeaux"], ["orleans", "nantes"], ["nantes", "bordeaux"], ["bourges", "lyon"], ["bordeaux", "marseille"], ["lyon", "geneve"], ["lyon", "marseille"], ["geneve", "zurich"], ["geneve", "milano"], ["zurich", "munchen"], ["zurich", "milano"], ["munchen", "verona"], ["milano", "verona"], ["milano", "genova"], ["verona", "venezia"], ["verona", "firenze"], ["venezia", "firenze"], ["marseille", "genova"], ["genova", "firenze"]], "towns": {"tiletum": {"name": "Tiletum", "at": [36, 14]}, "london": {"name": "London", "at": [13, 7], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [3, 4], "cathedral": [3, 2]}, "antwerpen": {"name": "Antwerpen", "at": [51, 6], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "koln": {"name": "K\u00f6ln", "at": [64, 14], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 3, 4], "cathedral": [5, 3, 2]}, "rouen": {"name": "Rouen", "at": [15, 27], "tile": 2, "houses": [{"players": 3}], "pillars": [2, 2, 4], "cathedral": [4, 2, 1]}, "paris": {"name": "Paris", "at": [30, 35], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 2, 3], "cathedral": [3, 2, 1]}, "reims": {"name": "Reims", "at": [47, 29], "tile": 4, "houses": [{"players": 3}]}, "frankfurt": {"name": "Frankfurt", "at": [76, 27], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "nurnberg": {"name": "N\u00fcrnberg", "at": [92, 34], "tile": 2, "houses": [{"players": 2, "reward": {"gold": 2}}, {"players": 4}]}, "strasbourg": {"name": "Strasbourg", "at": [63, 40], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 2, 4], "cathedral": [6, 5, 3]}, "troyes": {"name": "Troyes", "at": [44, 47], "tile": 2, "houses": [{"players": 2}, {"players": 4}]}, "orleans": {"name": "Orl\u00e9ans", "at": [21, 50], "tile": 3, "houses": [{"players": 3, "reward": {"food": 1}}]}, "nantes": {"name": "Nantes", "at": [6, 51], "tile": 2, "houses": [{"players": 2, "reward": {"food": 2}}]}, "bourges": {"name": "Bourges", "at": [32, 64], "tile": 4, "houses": [{"players": 4}], "pillars": [2, 3, 4], "cathedral": [6, 4, 3]}, "bordeaux": {"name": "Bordeaux", "at": [11, 78], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 3}]}, "lyon": {"name": "Lyon", "at": [43, 77], "tile": 2, "houses": [{"players": 2}, {"players": 3}], "pillars": [2, 3, 4], "cathedral": [6, 4, 2]}, "geneve": {"name": "Gen\u00e8ve", "at": [55, 62], "tile": 2, "houses": [{"players": 4, "reward": {"any": 1}}]}, "zurich": {"name": "Z\u00fcrich", "at": [71, 55], "tile": 3, "houses": [{"players": 2, "reward": {"any": 1}}]}, "munchen": {"name": "M\u00fcnchen", "at": [89, 50], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 4}]}, "milano": {"name": "Milano", "at": [66, 74], "tile": 4, "houses": [{"players": 2, "reward": {"vp": 2}}], "pillars": [2, 2, 4], "cathedral": [8, 7, 5]}, "verona": {"name": "Verona", "at": [81, 68], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "venezia": {"name": "Venezia", "at": [95, 76], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 5}}, {"players": 4, "reward": {"vp": 3}}]}, "marseille": {"name": "Marseille", "at": [42, 93], "tile": 2, "houses": [{"players": 3, "reward": {"gold": 3}}]}, "genova": {"name": "Genova", "at": [63, 91], "tile": 4, "houses": [{"players": 4, "reward": {"vp": 3}}]}, "firenze": {"name": "Firenze", "at": [83, 91], "tile": 3, "houses": [{"players": 3, "reward": {"vp": 4}}], "pillars": [2, 3], "cathedral": [9, 6]}}}, "tiles": {"source": "reconstructed", "crests": ["lion", "eagle", "lily", "tower", "ship", "stag"], "contracts": {"w2": {"cost": {"wool": 2}, "vp": 3}, "w1-i1": {"cost": {"wool": 1, "iron": 1}, "vp": 3}, "i2": {"cost": {"iron": 2}, "vp": 3}, "w3": {"cost": {"wool": 3}, "vp": 5}, "w2-i1": {"cost": {"wool": 2, "iron": 1}, "vp": 5}, "w1-i2": {"cost": {"wool": 1, "iron": 2}, "vp": 5}, "i3": {"cost": {"iron": 3}, "vp": 5}, "w4": {"cost": {"wool": 4}, "vp": 8}, "w3-i1": {"cost": {"wool": 3, "iron": 1}, "vp": 7}, "w2-i2": {"cost": {"wool": 2, "iron": 2}, "vp": 7}, "w1-i3": {"cost": {"wool": 1, "iron": 3}, "vp": 7}, "i4": {"cost": {"iron": 4}, "vp": 8}, "w5": {"cost": {"wool": 5}, "vp": 10}, "w3-i2": {"cost": {"wool": 3, "iron": 2}, "vp": 9}, "w2-i3": {"cost": {"wool": 2, "iron": 3}, "vp": 9}, "i5": {"cost": {"iron": 5}, "vp": 10}, "w4-i2": {"cost": {"wool": 4, "iron": 2}, "vp": 12}, "w3-i3": {"cost": {"wool": 3, "iron": 3}, "vp": 11}, "w2-i4": {"cost": {"wool": 2, "iron": 4}, "vp": 12}, "w4-i3": {"cost": {"wool": 4, "iron": 3}, "vp": 14}, "w3-i4": {"cost": {"wool": 3, "iron": 4}, "vp": 14}, "w4-i4": {"cost": {"wool": 4, "iron": 4}, "vp": 16}, "w5-i5": {"cost": {"wool": 5, "iron": 5}, "vp": 20}}, "helpers": {"gold-3": {"gold": 3}, "food-3": {"food": 3}, "wool-2": {"wool": 2}, "iron-2": {"iron": 2}, "stone-2": {"stone": 2}, "any-2": {"any": 2}, "vp-3": {"vp": 3}, "vp-4": {"vp": 4}, "architect-2": {"architect": 2}, "merchant-2": {"merchant": 2}, "character-2": {"character": 2}, "contract-2": {"contract": 2}, "king-2": {"king": 2}, "joker-1": {"joker": 1}, "joker-2": {"joker": 2}, "boost-2": {"boost": 2}, "boost-3": {"boost": 3}, "recolour": {"recolour": true}, "repeat": {"repeat": "building"}}, "characters": {"mason-gold": {"action": "architect", "reward": {"gold": 3}}, "mason-food": {"action": "architect", "reward": {"food": 3}}, "mason-stone": {"action": "architect", "reward": {"stone": 2}}, "mason-goods": {"action": "architect", "reward": {"wool": 1, "iron": 1}}, "mason-any": {"action": "architect", "reward": {"any": 2}}, "mason-vp": {"action": "architect", "reward": {"vp": 4}}, "mason-king": {"action": "architect", "reward": {"king": 1}}, "mason-architect": {"action": "architect", "reward": {"architect": 2}}, "mason-merchant": {"action": "architect", "reward": {"merchant": 2}}, "trader-gold": {"action": "merchant", "reward": {"gold": 3}}, "trader-food": {"action": "merchant", "reward": {"food": 3}}, "trader-stone": {"action": "merchant", "reward": {"stone": 2}}, "trader-goods": {"action": "merchant", "reward": {"wool": 1, "iron": 1}}, "trader-any": {"action": "merchant", "reward": {"any": 2}}, "trader-vp": {"action": "merchant", "reward": {"vp": 4}}, "trader-king": {"action": "merchant", "reward": {"king": 1}}, "trader-architect": {"action": "merchant", "reward": {"architect": 2}}, "trader-merchant": {"action": "merchant", "reward": {"merchant": 2}}, "host-gold": {"action": "character", "reward": {"gold": 3}}, "host-food": {"action": "character", "reward": {"food": 3}}, "host-stone": {"action": "character", "reward": {"stone": 2}}, "host-goods": {"action": "character", "reward": {"wool": 1, "iron": 1}}, "host-any": {"action": "character", "reward": {"any": 2}}, "host-vp": {"action": "character", "reward": {"vp": 4}}, "host-king": {"action": "character", "reward": {"king": 1}}, "host-architect": {"action": "character", "reward": {"architect": 2}}, "host-merchant": {"action": "character", "reward": {"merchant": 2}}, "notary-gold": {"action": "contract", "reward": {"gold": 3}}, "notary-food": {"action": "contract", "reward": {"food": 3}}, "notary-stone": {"action": "contract", "reward": {"stone": 2}}, "notary-goods": {"action": "contract", "reward": {"wool": 1, "iron": 1}}, "notary-any": {"action": "contract", "reward": {"any": 2}}, "notary-vp": {"action": "contract", "reward": {"vp": 4}}, "notary-king": {"action": "contract", "reward": {"king": 1}}, "notary-architect": {"action": "contract", "reward": {"architect": 2}}, "notary-merchant": {"action": "contract", "reward": {"merchant": 2}}, "courtier-gold": {"action": "king", "reward": {"gold": 3}}, "courtier-food": {"action": "king", "reward": {"food": 3}}, "courtier-stone": {"action": "king", "reward": {"stone": 2}}, "courtier-goods": {"action": "king", "reward": {"wool": 1, "iron": 1}}, "courtier-any": {"action": "king", "reward": {"any": 2}}, "courtier-vp": {"action": "king", "reward": {"vp": 4}}, "courtier-king": {"action": "king", "reward": {"king": 1}}, "courtier-architect": {"action": "king", "reward": {"architect": 2}}, "courtier-merchant": {"action": "king", "reward": {"merchant": 2}}}}, "piles": {"source": "reconstructed", "contract_costs": [1, 2, 2, 3, 4], "bonus": {"tiles": ["lion", "lion", "eagle", "eagle", "lily", "lily", "tower", "tower", "ship", "ship", "stag", "stag", "w2", "i2", "w1-i1", "w3-i1", "w1-i3", "w2-i2", "gold-3", "gold-3", "food-3", "food-3", "wool-2", "iron-2", "stone-2", "any-2", "any-2", "vp-3", "vp-4", "architect-2", "architect-2", "merchant-2", "merchant-2", "character-2", "character-2", "contract-2", "contract-2", "king-2", "king-2", "joker-1", "joker-2", "boost-2", "boost-2", "boost-3", "recolour", "recolour", "repeat", "repeat"], "from_3": ["lion", "eagle", "lily"], "from_4": ["tower", "ship", "stag"]}, "contract": {"tiles": ["lion", "eagle", "lily", "tower", "ship", "stag", "w3", "i3", "w2-i1", "w1-i2", "w4", "i4", "w2-i2", "w2-i2", "w3-i2", "w2-i3", "w5", "i5", "w3-i3", "w3-i3", "w4-i2", "w2-i4", "w4-i3", "w3-i4", "w4-i4", "w5-i5"]}, "character": {"tiles": ["mason-gold", "mason-food", "mason-stone", "mason-goods", "mason-any", "mason-vp", "mason-king", "mason-architect", "mason-merchant", "trader-gold", "trader-food", "trader-stone", "trader-goods", "trader-any", "trader-vp", "trader-king", "trader-architect", "trader-merchant", "host-gold", "host-food", "host-stone", "host-goods", "host-any", "host-vp", "host-king", "host-architect", "host-merchant", "notary-gold", "notary-food", "notary-stone", "notary-goods", "notary-any", "notary-vp", "notary-king", "notary-architect", "notary-merchant", "courtier-gold", "courtier-food", "courtier-stone", "courtier-goods", "courtier-any", "courtier-vp", "courtier-king", "courtier-architect", "courtier-merchant"]}}}');
INSERT INTO "packs" VALUES('db2e8f4f5f3cced1e4bbcba4bd308b00a4d51e899b14084e0db5acc595215211','{"format": 2, "name": "standard", "start": {"source": "summary", "resources": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "gold": [1, 3, 5, 6]}, "dice": {"source": "public", "drawn": [8, 11, 14]}, "scoring": {"source": "public", "start": 10, "even_start": [[0, 6], [0, 7, 13], [0, 3, 7, 14]], "buildings": [0, 0, 0, 5, 10, 20, 30]}, "king": {"source": "mixed", "first_space": -5, "vp": [-8, -6, -4, -2, -1, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15], "corruption": [0, 0, 1, 1, 2, 2], "last_vp": 4}, "player_board": {"source": "mixed", "warehouse": 4, "houses": 2, "pillars": 2, "contract_spaces": [{"vp": 0, "pillar": true}, {"vp": 1, "pillar": true}, {"vp": 2, "pillar": true}, {"vp": 3, "pillar": true}, {"vp": 4, "pillar": true}, {"vp": 5, "pillar": false}], "buildings": [{"rooms": 3, "food": 6, "reward": {"house": true}}, {"rooms": 2, "food": 6, "reward": {"pillar": true}}, {"rooms": 2, "food": 5, "reward": {"jump": "merchant"}}, {"rooms": 1, "food": 4, "reward": {"jump": "architect"}}, {"rooms": 1, "food": 3, "reward": {"any": 2}}, {"rooms": 0, "food": 2, "reward": {"vp": 5}}]}, "fairs": {"source": "mixed", "bonus": [0, 0, 0, 0], "tiles": [{"counts": "houses", "vp": 2}, {"counts": "pillars", "vp": 2}, {"counts": "house-and-pillar", "vp": 6}, {"counts": "contracts", "vp": 3}, {"counts": "crests", "vp": 3}, {"counts": "cathedrals", "vp": 4}, {"counts": "contract-and-crest", "vp": 6}, {"counts": "contract-and-cathedral", "vp": 5}, {"counts": "upper-characters", "vp": 3}, {"counts": "buildings", "vp": 5}, {"counts": "king", "vp": 3}]}, "map": {"source": "mixed", "start": "tiletum", "fair_towns": ["london", "hamburg", "leipzig", "frankfurt", "troyes", "toulouse", "verona", "venezia"], "cathedral_costs": [{"stone": 3, "vp": 4}, {"stone": 3, "vp": 4}, {"stone": 4, "vp": 6}, {"stone": 4, "vp": 6}, {"stone": 5, "vp": 8}, {"stone": 5, "vp": 8}, {"stone": 6, "vp": 10}, {"stone": 7, "vp": 12}, {"closed": true}], "roads": [["london", "london-brugge"], ["london-brugge", "brugge"], ["antwerpen", "antwerpen-hamburg"], ["antwerpen-hamburg", "hamburg"], ["paris", "paris-bordeaux"], ["paris-bordeaux", "bordeaux"], ["strasbourg", "strasbourg-milano"], ["strasbourg-milano", "milano"], ["nurnberg", "nurnberg-verona"], ["nurnberg-verona", "verona"], ["arles", "arles-genova"], ["arles-genova", "genova"], ["tiletum", "paris"], ["tiletum", "brugge"], ["tiletum", "antwerpen"], ["tiletum", "troyes"], ["brugge", "antwerpen"], ["antwerpen", "koln"], ["hamburg", "leipzig"], ["koln", "frankfurt"], ["koln", "strasbourg"], ["frankfurt", "leipzig"], ["frankfurt", "nurnberg"], ["frankfurt", "strasbourg"], ["leipzig", "praha"], ["nurnberg", "praha"], ["praha", "wien"], ["wien", "venezia"], ["paris", "troyes"], ["troyes", "strasbourg"], ["troyes", "lyon"], ["bordeaux", "toulouse"], ["toulouse", "arles"], ["lyon", "arles"], ["milano", "genova"], ["milano", "verona"], ["verona", "venezia"], ["verona", "firenze"], ["genova", "firenze"]], "towns": {"tiletum": {"name": "Tiletum", "at": [30, 26]}, "london": {"name": {"en": "London", "es": "Londres"}, "at": [7, 12], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 4}], "pillars": [2, 3], "cathedral": [4, 2]}, "brugge": {"name": {"en": "Brugge", "es": "Brujas"}, "at": [28, 7], "tile": 3, "houses": [{"players": 2}, {"players": 4}]}, "antwerpen": {"name": {"en": "Antwerpen", "es": "Amberes"}, "at": [44, 11], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "hamburg": {"name": {"en": "Hamburg", "es": "Hamburgo"}, "at": [68, 6], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}, {"players": 3, "reward": {"vp": 2}}]}, "koln": {"name": {"en": "K\u00f6ln", "es": "Colonia"}, "at": [51, 28], "tile": 3, "houses": [{"players": 3}], "pillars": [2, 3, 4], "cathedral": [4, 2, 1]}, "leipzig": {"name": "Leipzig", "at": [81, 19], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 4, "reward": {"vp": 1}}]}, "frankfurt": {"name": {"en": "Frankfurt", "es": "Fr\u00e1ncfort"}, "at": [65, 31], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "praha": {"name": {"en": "Praha", "es": "Praga"}, "at": [93, 33], "tile": 4, "houses": [{"players": 3, "reward": {"vp": 3}}], "pillars": [2, 2, 4], "cathedral": [8, 6, 4]}, "nurnberg": {"name": {"en": "N\u00fcrnberg", "es": "N\u00faremberg"}, "at": [78, 44], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}, {"players": 4}]}, "wien": {"name": {"en": "Wien", "es": "Viena"}, "at": [93, 55], "tile": 3, "houses": [{"players": 2, "reward": {"vp": 4}}], "pillars": [2, 3, 4], "cathedral": [9, 7, 5]}, "paris": {"name": {"en": "Paris", "es": "Par\u00eds"}, "at": [19, 44], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 2, 3], "cathedral": [3, 2, 1]}, "troyes": {"name": "Troyes", "at": [36, 49], "tile": 3, "houses": [{"players": 2}, {"players": 3}]}, "strasbourg": {"name": {"en": "Strasbourg", "es": "Estrasburgo"}, "at": [54, 49], "tile": 2, "houses": [{"players": 2}, {"players": 3, "reward": {"repeat": "building"}}]}, "bordeaux": {"name": {"en": "Bordeaux", "es": "Burdeos"}, "at": [8, 73], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}], "pillars": [2, 4], "cathedral": [5, 3]}, "toulouse": {"name": "Toulouse", "at": [20, 91], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "lyon": {"name": "Lyon", "at": [34, 70], "tile": 4, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 3, 4], "cathedral": [5, 3, 1]}, "arles": {"name": {"en": "Arles", "es": "Arl\u00e9s"}, "at": [37, 91], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}]}, "milano": {"name": {"en": "Milano", "es": "Mil\u00e1n"}, "at": [56, 73], "tile": 3, "houses": [{"players": 3, "reward": {"vp": 2}}], "pillars": [2, 2, 4], "cathedral": [7, 5, 3]}, "genova": {"name": {"en": "Genova", "es": "G\u00e9nova"}, "at": [59, 92], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}, {"players": 4, "reward": {"vp": 2}}]}, "verona": {"name": "Verona", "at": [73, 72], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "venezia": {"name": {"en": "Venezia", "es": "Venecia"}, "at": [90, 76], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 5}}, {"players": 4, "reward": {"vp": 3}}]}, "firenze": {"name": {"en": "Firenze", "es": "Florencia"}, "at": [77, 92], "tile": 4, "houses": [{"players": 3, "reward": {"vp": 4}}], "pillars": [2, 3, 4], "cathedral": [9, 7, 5]}, "london-brugge": {"road": true, "at": [18, 11]}, "antwerpen-hamburg": {"road": true, "at": [56, 9]}, "paris-bordeaux": {"road": true, "at": [13, 59]}, "strasbourg-milano": {"road": true, "at": [54, 62]}, "nurnberg-verona": {"road": true, "at": [76, 59]}, "arles-genova": {"road": true, "at": [48, 89]}}}, "tiles": {"source": "mixed", "crests": ["lion", "eagle", "lily", "tower", "ship", "stag"], "contracts": {"s1": {"cost": {"same": 1}, "vp": 1}, "s3": {"cost": {"same": 3}, "vp": 3}, "s5": {"cost": {"same": 5}, "vp": 6}, "s7": {"cost": {"same": 7}, "vp": 10}, "s8": {"cost": {"same": 8}, "vp": 13}, "w2": {"cost": {"wool": 2}, "vp": 2}, "w3": {"cost": {"wool": 3}, "vp": 4}, "w5": {"cost": {"wool": 5}, "vp": 7, "reward": {"merchant_steps": 1}}, "w7": {"cost": {"wool": 7}, "vp": 11, "reward": {"merchant_steps": 1}}, "w9": {"cost": {"wool": 9}, "vp": 17}, "i2": {"cost": {"iron": 2}, "vp": 2}, "i3": {"cost": {"iron": 3}, "vp": 4}, "i5": {"cost": {"iron": 5}, "vp": 7, "reward": {"king": 1}}, "i7": {"cost": {"iron": 7}, "vp": 11, "reward": {"king": 1}}, "i9": {"cost": {"iron": 9}, "vp": 17}, "s2-w2": {"cost": {"same": 2, "wool": 2}, "vp": 5}, "s3-w3": {"cost": {"same": 3, "wool": 3}, "vp": 8}, "s2-i2": {"cost": {"same": 2, "iron": 2}, "vp": 5}, "s3-i3": {"cost": {"same": 3, "iron": 3}, "vp": 8}, "w1-i1": {"cost": {"wool": 1, "iron": 1}, "vp": 2}, "w2-i2": {"cost": {"wool": 2, "iron": 2}, "vp": 6}, "w3-i3": {"cost": {"wool": 3, "iron": 3}, "vp": 9, "reward": {"character": 1}}, "w4-i4": {"cost": {"wool": 4, "iron": 4}, "vp": 12}, "w5-i5": {"cost": {"wool": 5, "iron": 5}, "vp": 16, "reward": {"character": 1}}}, "helpers": {"gold-3": {"gold": 3}, "gold-4": {"gold": 4}, "vp-3": {"vp": 3}, "vp-4": {"vp": 4}, "gold-vp": {"gold": 2, "vp": 2}, "any-2": {"any": 2}, "any-3": {"any": 3}, "goods": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "architect-2": {"architect": 2}, "architect-3": {"architect": 3}, "merchant-2": {"merchant": 2}, "merchant-3": {"merchant": 3}, "character-2": {"character": 2}, "character-3": {"character": 3}, "contract-2": {"contract": 2}, "contract-3": {"contract": 3}, "king-2": {"king": 2}, "king-3": {"king": 3}, "joker-1": {"joker": 1}, "boost-1": {"boost": 1}, "boost-2": {"boost": 2}, "boost-3": {"boost": 3}, "recolour": {"recolour": true}, "repeat": {"repeat": "building"}}, "characters": {"mason-step": {"action": "architect", "reward": {"architect_steps": 1}}, "mason-steps": {"action": "architect", "reward": {"architect_steps": 2}}, "mason-pillar": {"action": "architect", "reward": {"architect_pillar": 1}}, "mason-step-pillar": {"action": "architect", "reward": {"architect_steps": 1, "architect_pillar": 1}}, "mason-both": {"action": "architect", "reward": {"architect_steps": 1, "merchant_steps": 1}}, "mason-stone-1": {"action": "architect", "reward": {"stone": 1}}, "mason-stone-2": {"action": "architect", "reward": {"stone": 2}}, "trader-step": {"action": "merchant", "reward": {"merchant_steps": 1}}, "trader-steps": {"action": "merchant", "reward": {"merchant_steps": 2}}, "trader-house": {"action": "merchant", "reward": {"merchant_house": 1}}, "trader-step-house": {"action": "merchant", "reward": {"merchant_steps": 1, "merchant_house": 1}}, "trader-both": {"action": "merchant", "reward": {"architect_steps": 1, "merchant_steps": 1}}, "trader-gold-2": {"action": "merchant", "reward": {"gold": 2}}, "trader-gold-3": {"action": "merchant", "reward": {"gold": 3}}, "host-character-1": {"action": "character", "reward": {"character": 1}}, "host-character-2": {"action": "character", "reward": {"character": 2}}, "host-food-1": {"action": "character", "reward": {"food": 1}}, "host-food-2": {"action": "character", "reward": {"food": 2}}, "notary-contract-1": {"action": "contract", "reward": {"contract": 1, "any": 1}}, "notary-contract-2": {"action": "contract", "reward": {"contract": 2, "any": 1}}, "notary-contract-3": {"action": "contract", "reward": {"contract": 3}}, "notary-wool-1": {"action": "contract", "reward": {"wool": 1}}, "notary-wool-2": {"action": "contract", "reward": {"wool": 2}}, "notary-iron-1": {"action": "contract", "reward": {"iron": 1}}, "notary-iron-2": {"action": "contract", "reward": {"iron": 2}}, "notary-gold-wool": {"action": "contract", "reward": {"gold": 1, "wool": 1}}, "notary-gold-iron": {"action": "contract", "reward": {"gold": 1, "iron": 1}}, "courtier-king-1": {"action": "king", "reward": {"king": 1}}, "courtier-king-2": {"action": "king", "reward": {"king": 2}}, "courtier-vp-2": {"action": "king", "reward": {"vp": 2}}, "courtier-vp-3": {"action": "king", "reward": {"vp": 3}}}}, "piles": {"source": "reconstructed", "contract_costs": [1, 2, 2, 3, 4], "bonus": {"tiles": ["lion", "lion", "eagle", "eagle", "lily", "lily", "tower", "tower", "ship", "ship", "stag", "stag", "s1", "s3", "w2", "i2", "w3", "i3", "w1-i1", "gold-3", "gold-4", "vp-3", "vp-4", "gold-vp", "gold-vp", "any-2", "any-2", "any-3", "goods", "architect-2", "architect-3", "merchant-2", "merchant-3", "character-2", "character-3", "contract-2", "contract-3", "king-2", "king-3", "joker-1", "joker-1", "boost-1", "boost-2", "boost-3", "recolour", "recolour", "repeat", "repeat"], "from_3": ["lion", "eagle", "lily"], "from_4": ["tower", "ship", "stag"]}, "contract": {"tiles": ["lion", "eagle", "lily", "tower", "ship", "stag", "s3", "s5", "s7", "s8", "w3", "i3", "w5", "i5", "w7", "i7", "w9", "i9", "s2-w2", "s2-i2", "s3-w3", "s3-i3", "w2-i2", "w3-i3", "w4-i4", "w5-i5"]}, "character": {"tiles": ["mason-step", "mason-steps", "mason-pillar", "mason-step-pillar", "mason-both", "mason-stone-1", "mason-stone-1", "mason-stone-2", "mason-stone-2", "trader-step", "trader-steps", "trader-steps", "trader-house", "trader-step-house", "trader-both", "trader-gold-2", "trader-gold-2", "trader-gold-3", "host-character-1", "host-character-1", "host-character-1", "host-character-2", "host-food-1", "host-food-1", "host-food-2", "host-food-2", "host-food-2", "notary-contract-1", "notary-contract-2", "notary-contract-3", "notary-wool-1", "notary-wool-2", "notary-iron-1", "notary-iron-2", "notary-gold-wool", "notary-gold-iron", "courtier-king-1", "courtier-king-1", "courtier-king-1", "courtier-king-2", "courtier-king-2", "courtier-vp-2", "courtier-vp-2", "courtier-vp-3", "courtier-vp-3"]}}}');
CREATE TABLE pad_games (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (player, id)
);
INSERT INTO "pad_games" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','0a',1.7986940828539233208e+09,'{"names": ["Uno", "Tres"], "scores": [106, 96], "mine": 0}');
CREATE TABLE rated_games (
	player TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	rivals TEXT NOT NULL, 
	PRIMARY KEY (player, table_id)
);
INSERT INTO "rated_games" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','yc3pr7u7nsl6xlfu',1.79869408216437435153e+09,'[[1100.0, 350.0, true]]');
INSERT INTO "rated_games" VALUES('206947480252ba49e70254a30a3e5c28ca531156275d540343fef7b1288bf148','yc3pr7u7nsl6xlfu',1.79869408216437435153e+09,'[[1100.0, 350.0, false]]');
CREATE TABLE reviews (
	table_id TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
CREATE TABLE server_keys (
	name TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE subscriptions (
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	data TEXT NOT NULL, 
	lang TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	pack TEXT NOT NULL, 
	hints BOOLEAN NOT NULL, 
	guided BOOLEAN NOT NULL, 
	invited BOOLEAN NOT NULL, 
	host_hash TEXT NOT NULL, 
	invite_hash TEXT NOT NULL, 
	owner_hash TEXT, 
	created DOUBLE NOT NULL, 
	version INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	seats TEXT NOT NULL, 
	summary TEXT NOT NULL, 
	updated DOUBLE NOT NULL, setup TEXT DEFAULT '' NOT NULL, practice TEXT, title TEXT, turn_seconds INTEGER, turn_began DOUBLE DEFAULT '0' NOT NULL, turn_version INTEGER DEFAULT '0' NOT NULL, overdue BOOLEAN DEFAULT 0 NOT NULL, forfeits TEXT DEFAULT '' NOT NULL, asides INTEGER DEFAULT '0' NOT NULL, chat INTEGER DEFAULT '0' NOT NULL, claims TEXT DEFAULT '{}' NOT NULL, rematch TEXT, rated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(pack) REFERENCES packs (digest)
);
INSERT INTO "tables" VALUES('r2z5ussy3o4kcm6k','bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1',1,1,0,'10d9e08a07360bf0e84b39a62ccabee9c697e80f407049571fc3899bbb37933e','e4882b4be0d63527984b150447ea794de4e2f0cb2d63a3b534f180eb247e375c','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.7986940795812075138e+09,81,'over','[{"colour": "red", "name": "\u00cd\u00f1igo", "token_hash": "10d9e08a07360bf0e84b39a62ccabee9c697e80f407049571fc3899bbb37933e"}, {"colour": "blue", "bot": "random"}]','{"to_move": null, "round": 4, "scores": [40, 61], "winner": 1, "ranking": [1, 0], "sources": [{"start": 10, "contracts": 24, "cathedrals": 0, "rewards": 4, "king": -9, "fairs": 0, "map": 0, "buildings": 0, "resources": 11}, {"start": 10, "contracts": 25, "cathedrals": 0, "rewards": 0, "king": 19, "fairs": 0, "map": 0, "buildings": 0, "resources": 7}]}',1.79869408066217184062e+09,'{"rules": 1, "players": 2, "seed": "18446744073709551615", "wrap_steps": 2}',NULL,NULL,NULL,1.79869408059506607055e+09,74,0,'',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('oxcsc473vc3gd7wh','407c61bed2479beea4c8c2b0c965a2161768542fae14e58b004dac73fea49f2b',1,0,0,'ba0efd286ef4ccf616f25bf878393031138342c57c35fbc9e4b3ce8c9b8c4e4f','80fccafdf21860196616573f11b2102906dd50fd532678b1fb0b6c108b310c6c','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79869408069101190559e+09,6,'playing','[{"colour": "red", "name": "Uno", "token_hash": "ba0efd286ef4ccf616f25bf878393031138342c57c35fbc9e4b3ce8c9b8c4e4f"}, {"colour": "blue", "name": "Dos", "token_hash": "ba0efd286ef4ccf616f25bf878393031138342c57c35fbc9e4b3ce8c9b8c4e4f"}, {"colour": "green", "name": "Tres", "bot": "random", "former": ["ba0efd286ef4ccf616f25bf878393031138342c57c35fbc9e4b3ce8c9b8c4e4f"]}]','{"to_move": 0, "round": 1, "scores": [25, 25, 25], "winner": null}',1.79869408076984620093e+09,'{"rules": 1, "players": 3, "seed": "7", "wrap_steps": 1}',NULL,NULL,NULL,1.79869408072019338609e+09,3,0,'ba0efd286ef4ccf616f25bf878393031138342c57c35fbc9e4b3ce8c9b8c4e4f',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('jec3bqrjg4mjh74r','bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1',1,0,1,'8ed9095e8d324942bf1f07a378fc0c6d26265c036625f0fb1f94b8b25e2e3188','7c916ee3625502640899a359e22329eb6b432f966375a599409db3321faacdba','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79869408077790307997e+09,1,'waiting','[{"colour": "red", "name": "Uno", "token_hash": "8ed9095e8d324942bf1f07a378fc0c6d26265c036625f0fb1f94b8b25e2e3188"}, {"colour": "blue"}]','{}',1.79869408079242181774e+09,'{"rules": 1, "players": 2, "seed": "15854990988241886879", "wrap_steps": 2}',NULL,NULL,NULL,1.7986940807779061794e+09,0,0,'',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('acop6uqb3sge5m6r','bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1',0,0,1,'16118145d817a1929514105cc27767dbd192424af79cb3186da95ebd6b05c503','24e9d138b93a98e3c7d5a5e11f5055e4f4370d79cebec8d284132d188efa091e','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79869408080101013183e+09,4,'closed','[{"colour": "red", "name": "Uno", "token_hash": "16118145d817a1929514105cc27767dbd192424af79cb3186da95ebd6b05c503"}, {"colour": "blue", "name": "Dos", "token_hash": "8907e2f0fbd3abd43e194209bbf7b7c6f2bd60e389827a8ce3452e0542ae16a9", "former": ["be257ad7138dcc5c213776bd313d16643564e110ee9e6a3d7b71d8272beb8be9"]}]','{"to_move": null, "round": 1, "scores": [10, 10], "winner": null}',1.79869408082507133486e+09,'{"rules": 1, "players": 2, "seed": "13478967157962508991", "wrap_steps": 2}',NULL,NULL,NULL,1.79869408080987143515e+09,2,0,'16118145d817a1929514105cc27767dbd192424af79cb3186da95ebd6b05c503',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('x3t652v4py32dd2r','db2e8f4f5f3cced1e4bbcba4bd308b00a4d51e899b14084e0db5acc595215211',1,0,0,'800fc4e054d6e1c254f268a36195bccd71590299c26eab7f46944d1539f83920','79ae780f5dbc7cf30e06e4017a0ab1d7bab3d34eca479006183569a40e6f2deb','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79869408083377313621e+09,7,'playing','[{"colour": "red", "name": "Uno", "token_hash": "800fc4e054d6e1c254f268a36195bccd71590299c26eab7f46944d1539f83920"}, {"colour": "blue", "name": "Dos", "token_hash": "800fc4e054d6e1c254f268a36195bccd71590299c26eab7f46944d1539f83920"}]','{"to_move": 1, "round": 1, "scores": [10, 16], "winner": null}',1.79869408090916442868e+09,'{"rules": 2, "players": 2, "seed": "7", "wrap_steps": 2, "even_start": true}',NULL,NULL,NULL,1.79869408087636804575e+09,4,0,'',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('yc3pr7u7nsl6xlfu','db2e8f4f5f3cced1e4bbcba4bd308b00a4d51e899b14084e0db5acc595215211',0,0,1,'efa3ee3ecbd0f463f1aac220d2c73d523a44df960bbd94ace276566cb8e2476f','227e08c0837e98688d4b8efae671018698155c69fe0da3bef96b44e87a305265','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79869408091783022883e+09,148,'over','[{"colour": "red", "name": "Uno", "token_hash": "efa3ee3ecbd0f463f1aac220d2c73d523a44df960bbd94ace276566cb8e2476f"}, {"colour": "blue", "name": "Dos", "token_hash": "b9ec86024f88238e6ed5a0e13d641ef611aa8f8b3dd0f26b0d482f527e5dfad8"}]','{"to_move": null, "round": 4, "scores": [42, 24], "winner": 0, "ranking": [0, 1], "sources": [{"start": 10, "contracts": 7, "cathedrals": 0, "rewards": 8, "king": 6, "fairs": 6, "map": 0, "buildings": 0, "resources": 5}, {"start": 10, "contracts": 7, "cathedrals": 0, "rewards": 2, "king": -5, "fairs": 0, "map": 2, "buildings": 0, "resources": 8}]}',1.79869408216437435153e+09,'{"rules": 2, "players": 2, "seed": "16656687279517959470", "wrap_steps": 2, "even_start": false}',NULL,'Jueves',3600,1.79869408211079621308e+09,141,0,'',2,1,'{}','ckniqkfi6da2xvhv',1);
INSERT INTO "tables" VALUES('ckniqkfi6da2xvhv','db2e8f4f5f3cced1e4bbcba4bd308b00a4d51e899b14084e0db5acc595215211',0,0,1,'efa3ee3ecbd0f463f1aac220d2c73d523a44df960bbd94ace276566cb8e2476f','227e08c0837e98688d4b8efae671018698155c69fe0da3bef96b44e87a305265',NULL,1.79869408217236495016e+09,2,'waiting','[{"colour": "red", "name": "Uno", "token_hash": "9d92debd5cbd397513aca381a9550b517a4063fd5ca3caa21fb9fbd33d47c7a7", "kept": true}, {"colour": "blue", "name": "Dos", "kept": true}]','{}',1.79869408217904019355e+09,'{"rules": 2, "players": 2, "seed": "6561057311206764338", "wrap_steps": 2, "even_start": false}',NULL,'Jueves',3600,1.79869408217904019355e+09,0,0,'',0,0,'{}',NULL,1);
CREATE INDEX tables_by_owner ON tables (owner_hash, updated);
CREATE INDEX jobs_by_due ON jobs (kind, due);
CREATE INDEX tables_by_rematch ON tables (rematch);
CREATE INDEX holdings_by_table ON holdings (table_id);
CREATE INDEX subscriptions_by_player ON subscriptions (player);
COMMIT;
