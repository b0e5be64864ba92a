BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE journal (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (table_id, version, step), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',1,0,'notice','{"type": "started"}');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',2,0,'move','die iron 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',2,1,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',3,0,'move','die stone 3 as 2');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',4,0,'move','choose contract');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',5,0,'move','contract 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',6,0,'move','trade gold iron');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',7,0,'move','choose iron');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',8,0,'move','trade stone iron');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',9,0,'move','trade stone food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',10,0,'move','trade stone gold');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',11,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',12,0,'move','die gold 2');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',12,1,'move','choose character');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',12,2,'move','buy food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',12,3,'move','hire notary-vp');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',12,4,'move','hire host-stone');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',12,5,'move','lodge host-stone 3 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',12,6,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',13,0,'move','die food 5');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',14,0,'move','hire courtier-vp');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',15,0,'move','lodge courtier-vp 2 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',16,0,'move','take wheel');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',17,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',18,0,'move','die food 4');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',18,1,'move','merchant antwerpen');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',18,2,'move','merchant tiletum');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',18,3,'move','take wheel');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',18,4,'move','merchant paris');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',18,5,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',19,0,'move','die stone 5');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',20,0,'move','hire courtier-king');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',21,0,'move','hire trader-food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',22,0,'move','use gold-3');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',23,0,'move','buy stone');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',24,0,'move','buy food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',25,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',26,0,'move','skip');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',26,1,'move','die food 2');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',26,2,'move','fulfil w1-i1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',26,3,'move','take wheel');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',26,4,'move','crest ship 5');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',26,5,'move','choose koln');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',26,6,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',27,0,'move','die iron 6');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',28,0,'move','lodge trader-food 5 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',29,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',30,0,'move','die gold 2');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',30,1,'move','buy wool');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',30,2,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',31,0,'move','die stone 5');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',32,0,'move','merchant reims');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',33,0,'move','take wheel');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',34,0,'move','merchant tiletum');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',35,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',36,0,'move','die food 6');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',36,1,'move','take wheel');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',36,2,'move','hire mason-merchant');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',36,3,'move','crest lily 4');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',36,4,'move','choose geneve');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',36,5,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',37,0,'move','die stone 6');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',38,0,'move','hire notary-architect');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',39,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,0,'move','skip');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,1,'move','die wool 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,2,'move','lodge mason-merchant 2 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,3,'move','take merchant');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,4,'move','hire courtier-merchant');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,5,'move','lodge courtier-merchant 1 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,6,'move','hire courtier-gold');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,7,'move','lodge notary-vp 5 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,8,'move','hire courtier-goods');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',40,9,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',41,0,'move','use wool-2');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',42,0,'move','die iron 5');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',43,0,'move','architect reims');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',44,0,'move','architect strasbourg');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',45,0,'move','take wheel');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',46,0,'move','fulfil w2-i2');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',47,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',48,0,'move','die gold 4');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',48,1,'move','choose character');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',48,2,'move','hire notary-any');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',48,3,'move','buy food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',48,4,'move','lodge courtier-gold 1 2');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',48,5,'move','buy food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',48,6,'move','buy wool');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',48,7,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',49,0,'move','die wool 2');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',50,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',51,0,'move','buy food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',51,1,'move','die gold 5');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',51,2,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',52,0,'move','die iron 4');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',53,0,'move','choose architect');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',54,0,'move','pillar');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',55,0,'move','architect zurich');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',56,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,0,'move','take king');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,1,'move','buy stone');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,2,'move','die stone 5');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,3,'move','choose architect');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,4,'move','architect lyon');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,5,'move','buy stone');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,6,'move','architect geneve');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,7,'move','use merchant-2');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,8,'move','merchant orleans');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',57,9,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',58,0,'move','die iron 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',59,0,'move','merchant antwerpen');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',60,0,'move','cathedral strasbourg');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',61,0,'move','merchant tiletum');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',62,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',63,0,'move','die food 5');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',63,1,'move','choose merchant');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',63,2,'move','merchant bordeaux');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',63,3,'move','merchant nantes');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',63,4,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',64,0,'move','die gold 6');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',65,0,'move','architect munchen');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',66,0,'move','buy iron');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',67,0,'move','buy food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',68,0,'move','buy food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',69,0,'move','take wheel');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',70,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,0,'move','die wool 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,1,'move','take wheel');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,2,'move','merchant rouen');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,3,'move','merchant paris');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,4,'move','merchant orleans');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,5,'move','crest lion 6');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,6,'move','merchant bourges');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,7,'move','buy food');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,8,'move','buy stone');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,9,'move','merchant lyon');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,10,'move','take merchant');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,11,'move','crest stag 1');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,12,'move','merchant bourges');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,13,'move','buy stone');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,14,'move','merchant orleans');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,15,'move','merchant bordeaux');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,16,'move','merchant marseille');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',71,17,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',72,0,'move','crest ship 6');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',73,0,'move','die stone 6');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',74,0,'move','architect nurnberg');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',75,0,'move','end');
INSERT INTO "journal" VALUES('bpb4jq4npsz2or5o',76,0,'move','skip');
INSERT INTO "journal" VALUES('ivqz4seestdh5ffo',2,0,'notice','{"type": "joined", "seat": 1, "name": "Dos"}');
INSERT INTO "journal" VALUES('ivqz4seestdh5ffo',2,1,'notice','{"type": "started"}');
INSERT INTO "journal" VALUES('ivqz4seestdh5ffo',3,0,'notice','{"type": "reissued", "seat": 1, "name": "Dos"}');
INSERT INTO "journal" VALUES('ivqz4seestdh5ffo',4,0,'notice','{"type": "closed"}');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',1,0,'notice','{"type": "started"}');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',2,0,'notice','{"type": "resigned", "seat": 2, "name": "Tres", "bot": "random"}');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',3,0,'move','die iron 2');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',3,1,'move','merchant paris');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',3,2,'move','take wheel');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',3,3,'move','merchant tiletum');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',3,4,'move','end');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',4,0,'move','die gold 5 as 4');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',5,0,'undo','{"type": "undo", "seat": 0, "moves": ["die gold 5 as 4"], "undone": 4, "kept": 5}');
INSERT INTO "journal" VALUES('mygt7fihhzl3ehrk',6,0,'move','die gold 5 as 4');
CREATE TABLE packs (
	digest TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "packs" VALUES('bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1','{"format": 1, "name": "base", "start": {"source": "summary", "resources": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "gold": [1, 3, 5, 6]}, "dice": {"source": "public", "drawn": [8, 11, 14]}, "scoring": {"source": "public", "start": 10, "buildings": [0, 0, 0, 5, 10, 20, 30]}, "king": {"source": "reconstructed", "first_space": -5, "vp": [-8, -6, -4, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], "corruption": [0, 0, 1, 1, 2, 2]}, "player_board": {"source": "reconstructed", "warehouse": 4, "houses": 2, "pillars": 2, "contract_spaces": [{"vp": 0, "pillar": true}, {"vp": 1, "pillar": true}, {"vp": 2, "pillar": true}, {"vp": 3, "pillar": true}, {"vp": 4, "pillar": true}, {"vp": 5, "pillar": false}], "buildings": [{"rooms": 3, "food": 2, "reward": {"gold": 3}}, {"rooms": 2, "food": 3, "reward": {"any": 2}}, {"rooms": 2, "food": 3, "reward": {"jump": "merchant"}}, {"rooms": 1, "food": 4, "reward": {"jump": "architect"}}, {"rooms": 1, "food": 5, "reward": {"house": true}}, {"rooms": 0, "food": 5, "reward": {"repeat": "all"}}]}, "fairs": {"source": "public", "tiles": [{"counts": "houses", "vp": 2}, {"counts": "pillars", "vp": 2}, {"counts": "house-and-pillar", "vp": 6}, {"counts": "contracts", "vp": 3}, {"counts": "crests", "vp": 3}, {"counts": "cathedrals", "vp": 4}, {"counts": "contract-and-crest", "vp": 6}, {"counts": "contract-and-cathedral", "vp": 5}, {"counts": "upper-characters", "vp": 3}, {"counts": "buildings", "vp": 5}, {"counts": "king", "vp": 3}]}, "map": {"source": "reconstructed", "start": "tiletum", "fair_towns": ["london", "troyes", "frankfurt", "bordeaux", "lyon", "munchen", "verona", "venezia"], "cathedral_costs": [{"stone": 3, "vp": 4}, {"stone": 3, "vp": 4}, {"stone": 4, "vp": 6}, {"stone": 4, "vp": 6}, {"stone": 5, "vp": 8}, {"stone": 5, "vp": 8}, {"stone": 6, "vp": 10}, {"stone": 6, "vp": 10}, {"stone": 7, "vp": 12}], "roads": [["tiletum", "london"], ["tiletum", "antwerpen"], ["tiletum", "paris"], ["tiletum", "reims"], ["london", "rouen"], ["antwerpen", "koln"], ["koln", "frankfurt"], ["koln", "reims"], ["rouen", "paris"], ["rouen", "nantes"], ["paris", "orleans"], ["paris", "troyes"], ["reims", "troyes"], ["reims", "strasbourg"], ["frankfurt", "strasbourg"], ["frankfurt", "nurnberg"], ["nurnberg", "munchen"], ["strasbourg", "zurich"], ["troyes", "geneve"], ["troyes", "bourges"], ["orleans", "bourges"], ["orleans", "bordeaux"], ["orleans", "nantes"], ["nantes", "bordeaux"], ["bourges", "lyon"], ["bordeaux", "marseille"], ["lyon", "geneve"], ["lyon", "marseille"], ["geneve", "zurich"], ["geneve", "milano"], ["zurich", "munchen"], ["zurich", "milano"], ["munchen", "verona"], ["milano", "verona"], ["milano", "genova"], ["verona", "venezia"], ["verona", "firenze"], ["venezia", "firenze"], ["marseille", "genova"], ["genova", "firenze"]], "towns": {"tiletum": {"name": "Tiletum", "at": [36, 14]}, "london": {"name": "London", "at": [13, 7], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [3, 4], "cathedral": [3, 2]}, "antwerpen": {"name": "Antwerpen", "at": [51, 6], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "koln": {"name": "K\u00f6ln", "at": [64, 14], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 3, 4], "cathedral": [5, 3, 2]}, "rouen": {"name": "Rouen", "at": [15, 27], "tile": 2, "houses": [{"players": 3}], "pillars": [2, 2, 4], "cathedral": [4, 2, 1]}, "paris": {"name": "Paris", "at": [30, 35], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 2, 3], "cathedral": [3, 2, 1]}, "reims": {"name": "Reims", "at": [47, 29], "tile": 4, "houses": [{"players": 3}]}, "frankfurt": {"name": "Frankfurt", "at": [76, 27], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "nurnberg": {"name": "N\u00fcrnberg", "at": [92, 34], "tile": 2, "houses": [{"players": 2, "reward": {"gold": 2}}, {"players": 4}]}, "strasbourg": {"name": "Strasbourg", "at": [63, 40], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 2, 4], "cathedral": [6, 5, 3]}, "troyes": {"name": "Troyes", "at": [44, 47], "tile": 2, "houses": [{"players": 2}, {"players": 4}]}, "orleans": {"name": "Orl\u00e9ans", "at": [21, 50], "tile": 3, "houses": [{"players": 3, "reward": {"food": 1}}]}, "nantes": {"name": "Nantes", "at": [6, 51], "tile": 2, "houses": [{"players": 2, "reward": {"food": 2}}]}, "bourges": {"name": "Bourges", "at": [32, 64], "tile": 4, "houses": [{"players": 4}], "pillars": [2, 3, 4], "cathedral": [6, 4, 3]}, "bordeaux": {"name": "Bordeaux", "at": [11, 78], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 3}]}, "lyon": {"name": "Lyon", "at": [43, 77], "tile": 2, "houses": [{"players": 2}, {"players": 3}], "pillars": [2, 3, 4], "cathedral": [6, 4, 2]}, "geneve": {"name": "Gen\u00e8ve", "at": [55, 62], "tile": 2, "houses": [{"players": 4, "reward": {"any": 1}}]}, "zurich": {"name": "Z\u00fcrich", "at": [71, 55], "tile": 3, "houses": [{"players": 2, "reward": {"any": 1}}]}, "munchen": {"name": "M\u00fcnchen", "at": [89, 50], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 4}]}, "milano": {"name": "Milano", "at": [66, 74], "tile": 4, "houses": [{"players": 2, "reward": {"vp": 2}}], "pillars": [2, 2, 4], "cathedral": [8, 7, 5]}, "verona": {"name": "Verona", "at": [81, 68], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "venezia": {"name": "Venezia", "at": [95, 76], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 5}}, {"players": 4, "reward": {"vp": 3}}]}, "marseille": {"name": "Marseille", "at": [42, 93], "tile": 2, "houses": [{"players": 3, "reward": {"gold": 3}}]}, "genova": {"name": "Genova", "at": [63, 91], "tile": 4, "houses": [{"players": 4, "reward": {"vp": 3}}]}, "firenze": {"name": "Firenze", "at": [83, 91], "tile": 3, "houses": [{"players": 3, "reward": {"vp": 4}}], "pillars": [2, 3], "cathedral": [9, 6]}}}, "tiles": {"source": "reconstructed", "crests": ["lion", "eagle", "lily", "tower", "ship", "stag"], "contracts": {"w2": {"cost": {"wool": 2}, "vp": 3}, "w1-i1": {"cost": {"wool": 1, "iron": 1}, "vp": 3}, "i2": {"cost": {"iron": 2}, "vp": 3}, "w3": {"cost": {"wool": 3}, "vp": 5}, "w2-i1": {"cost": {"wool": 2, "iron": 1}, "vp": 5}, "w1-i2": {"cost": {"wool": 1, "iron": 2}, "vp": 5}, "i3": {"cost": {"iron": 3}, "vp": 5}, "w4": {"cost": {"wool": 4}, "vp": 8}, "w3-i1": {"cost": {"wool": 3, "iron": 1}, "vp": 7}, "w2-i2": {"cost": {"wool": 2, "iron": 2}, "vp": 7}, "w1-i3": {"cost": {"wool": 1, "iron": 3}, "vp": 7}, "i4": {"cost": {"iron": 4}, "vp": 8}, "w5": {"cost": {"wool": 5}, "vp": 10}, "w3-i2": {"cost": {"wool": 3, "iron": 2}, "vp": 9}, "w2-i3": {"cost": {"wool": 2, "iron": 3}, "vp": 9}, "i5": {"cost": {"iron": 5}, "vp": 10}, "w4-i2": {"cost": {"wool": 4, "iron": 2}, "vp": 12}, "w3-i3": {"cost": {"wool": 3, "iron": 3}, "vp": 11}, "w2-i4": {"cost": {"wool": 2, "iron": 4}, "vp": 12}, "w4-i3": {"cost": {"wool": 4, "iron": 3}, "vp": 14}, "w3-i4": {"cost": {"wool": 3, "iron": 4}, "vp": 14}, "w4-i4": {"cost": {"wool": 4, "iron": 4}, "vp": 16}, "w5-i5": {"cost": {"wool": 5, "iron": 5}, "vp": 20}}, "helpers": {"gold-3": {"gold": 3}, "food-3": {"food": 3}, "wool-2": {"wool": 2}, "iron-2": {"iron": 2}, "stone-2": {"stone": 2}, "any-2": {"any": 2}, "vp-3": {"vp": 3}, "vp-4": {"vp": 4}, "architect-2": {"architect": 2}, "merchant-2": {"merchant": 2}, "character-2": {"character": 2}, "contract-2": {"contract": 2}, "king-2": {"king": 2}, "joker-1": {"joker": 1}, "joker-2": {"joker": 2}, "boost-2": {"boost": 2}, "boost-3": {"boost": 3}, "recolour": {"recolour": true}, "repeat": {"repeat": "building"}}, "characters": {"mason-gold": {"action": "architect", "reward": {"gold": 3}}, "mason-food": {"action": "architect", "reward": {"food": 3}}, "mason-stone": {"action": "architect", "reward": {"stone": 2}}, "mason-goods": {"action": "architect", "reward": {"wool": 1, "iron": 1}}, "mason-any": {"action": "architect", "reward": {"any": 2}}, "mason-vp": {"action": "architect", "reward": {"vp": 4}}, "mason-king": {"action": "architect", "reward": {"king": 1}}, "mason-architect": {"action": "architect", "reward": {"architect": 2}}, "mason-merchant": {"action": "architect", "reward": {"merchant": 2}}, "trader-gold": {"action": "merchant", "reward": {"gold": 3}}, "trader-food": {"action": "merchant", "reward": {"food": 3}}, "trader-stone": {"action": "merchant", "reward": {"stone": 2}}, "trader-goods": {"action": "merchant", "reward": {"wool": 1, "iron": 1}}, "trader-any": {"action": "merchant", "reward": {"any": 2}}, "trader-vp": {"action": "merchant", "reward": {"vp": 4}}, "trader-king": {"action": "merchant", "reward": {"king": 1}}, "trader-architect": {"action": "merchant", "reward": {"architect": 2}}, "trader-merchant": {"action": "merchant", "reward": {"merchant": 2}}, "host-gold": {"action": "character", "reward": {"gold": 3}}, "host-food": {"action": "character", "reward": {"food": 3}}, "host-stone": {"action": "character", "reward": {"stone": 2}}, "host-goods": {"action": "character", "reward": {"wool": 1, "iron": 1}}, "host-any": {"action": "character", "reward": {"any": 2}}, "host-vp": {"action": "character", "reward": {"vp": 4}}, "host-king": {"action": "character", "reward": {"king": 1}}, "host-architect": {"action": "character", "reward": {"architect": 2}}, "host-merchant": {"action": "character", "reward": {"merchant": 2}}, "notary-gold": {"action": "contract", "reward": {"gold": 3}}, "notary-food": {"action": "contract", "reward": {"food": 3}}, "notary-stone": {"action": "contract", "reward": {"stone": 2}}, "notary-goods": {"action": "contract", "reward": {"wool": 1, "iron": 1}}, "notary-any": {"action": "contract", "reward": {"any": 2}}, "notary-vp": {"action": "contract", "reward": {"vp": 4}}, "notary-king": {"action": "contract", "reward": {"king": 1}}, "notary-architect": {"action": "contract", "reward": {"architect": 2}}, "notary-merchant": {"action": "contract", "reward": {"merchant": 2}}, "courtier-gold": {"action": "king", "reward": {"gold": 3}}, "courtier-food": {"action": "king", "reward": {"food": 3}}, "courtier-stone": {"action": "king", "reward": {"stone": 2}}, "courtier-goods": {"action": "king", "reward": {"wool": 1, "iron": 1}}, "courtier-any": {"action": "king", "reward": {"any": 2}}, "courtier-vp": {"action": "king", "reward": {"vp": 4}}, "courtier-king": {"action": "king", "reward": {"king": 1}}, "courtier-architect": {"action": "king", "reward": {"architect": 2}}, "courtier-merchant": {"action": "king", "reward": {"merchant": 2}}}}, "piles": {"source": "reconstructed", "contract_costs": [1, 2, 2, 3, 4], "bonus": {"tiles": ["lion", "lion", "eagle", "eagle", "lily", "lily", "tower", "tower", "ship", "ship", "stag", "stag", "w2", "i2", "w1-i1", "w3-i1", "w1-i3", "w2-i2", "gold-3", "gold-3", "food-3", "food-3", "wool-2", "iron-2", "stone-2", "any-2", "any-2", "vp-3", "vp-4", "architect-2", "architect-2", "merchant-2", "merchant-2", "character-2", "character-2", "contract-2", "contract-2", "king-2", "king-2", "joker-1", "joker-2", "boost-2", "boost-2", "boost-3", "recolour", "recolour", "repeat", "repeat"], "from_3": ["lion", "eagle", "lily"], "from_4": ["tower", "ship", "stag"]}, "contract": {"tiles": ["lion", "eagle", "lily", "tower", "ship", "stag", "w3", "i3", "w2-i1", "w1-i2", "w4", "i4", "w2-i2", "w2-i2", "w3-i2", "w2-i3", "w5", "i5", "w3-i3", "w3-i3", "w4-i2", "w2-i4", "w4-i3", "w3-i4", "w4-i4", "w5-i5"]}, "character": {"tiles": ["mason-gold", "mason-food", "mason-stone", "mason-goods", "mason-any", "mason-vp", "mason-king", "mason-architect", "mason-merchant", "trader-gold", "trader-food", "trader-stone", "trader-goods", "trader-any", "trader-vp", "trader-king", "trader-architect", "trader-merchant", "host-gold", "host-food", "host-stone", "host-goods", "host-any", "host-vp", "host-king", "host-architect", "host-merchant", "notary-gold", "notary-food", "notary-stone", "notary-goods", "notary-any", "notary-vp", "notary-king", "notary-architect", "notary-merchant", "courtier-gold", "courtier-food", "courtier-stone", "courtier-goods", "courtier-any", "courtier-vp", "courtier-king", "courtier-architect", "courtier-merchant"]}}}');
INSERT INTO "packs" VALUES('407c61bed2479beea4c8c2b0c965a2161768542fae14e58b004dac73fea49f2b','{"format": 1, "name": "generous", "start": {"source": "summary", "resources": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "gold": [1, 3, 5, 6]}, "dice": {"source": "public", "drawn": [8, 11, 14]}, "scoring": {"source": "public", "start": 25, "buildings": [0, 0, 0, 5, 10, 20, 30]}, "king": {"source": "reconstructed", "first_space": -5, "vp": [-8, -6, -4, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], "corruption": [0, 0, 1, 1, 2, 2]}, "player_board": {"source": "reconstructed", "warehouse": 4, "houses": 2, "pillars": 2, "contract_spaces": [{"vp": 0, "pillar": true}, {"vp": 1, "pillar": true}, {"vp": 2, "pillar": true}, {"vp": 3, "pillar": true}, {"vp": 4, "pillar": true}, {"vp": 5, "pillar": false}], "buildings": [{"rooms": 3, "food": 2, "reward": {"gold": 3}}, {"rooms": 2, "food": 3, "reward": {"any": 2}}, {"rooms": 2, "food": 3, "reward": {"jump": "merchant"}}, {"rooms": 1, "food": 4, "reward": {"jump": "architect"}}, {"rooms": 1, "food": 5, "reward": {"house": true}}, {"rooms": 0, "food": 5, "reward": {"repeat": "all"}}]}, "fairs": {"source": "public", "tiles": [{"counts": "houses", "vp": 2}, {"counts": "pillars", "vp": 2}, {"counts": "house-and-pillar", "vp": 6}, {"counts": "contracts", "vp": 3}, {"counts": "crests", "vp": 3}, {"counts": "cathedrals", "vp": 4}, {"counts": "contract-and-crest", "vp": 6}, {"counts": "contract-and-cathedral", "vp": 5}, {"counts": "upper-characters", "vp": 3}, {"counts": "buildings", "vp": 5}, {"counts": "king", "vp": 3}]}, "map": {"source": "reconstructed", "start": "tiletum", "fair_towns": ["london", "troyes", "frankfurt", "bordeaux", "lyon", "munchen", "verona", "venezia"], "cathedral_costs": [{"stone": 3, "vp": 4}, {"stone": 3, "vp": 4}, {"stone": 4, "vp": 6}, {"stone": 4, "vp": 6}, {"stone": 5, "vp": 8}, {"stone": 5, "vp": 8}, {"stone": 6, "vp": 10}, {"stone": 6, "vp": 10}, {"stone": 7, "vp": 12}], "roads": [["tiletum", "london"], ["tiletum", "antwerpen"], ["tiletum", "paris"], ["tiletum", "reims"], ["london", "rouen"], ["antwerpen", "koln"], ["koln", "frankfurt"], ["koln", "reims"], ["rouen", "paris"], ["rouen", "nantes"], ["paris", "orleans"], ["paris", "troyes"], ["reims", "troyes"], ["reims", "strasbourg"], ["frankfurt", "strasbourg"], ["frankfurt", "nurnberg"], ["nurnberg", "munchen"], ["strasbourg", "zurich"], ["troyes", "geneve"], ["troyes", "bourges"], ["orleans", "bourges"], ["orleans", "bordeaux"], ["orleans", "nantes"], ["nantes", "bordeaux"], ["bourges", "lyon"], ["bordeaux", "marseille"], ["lyon", "geneve"], ["lyon", "marseille"], ["geneve", "zurich"], ["geneve", "milano"], ["zurich", "munchen"], ["zurich", "milano"], ["munchen", "verona"], ["milano", "verona"], ["milano", "genova"], ["verona", "venezia"], ["verona", "firenze"], ["venezia", "firenze"], ["marseille", "genova"], ["genova", "firenze"]], "towns": {"tiletum": {"name": "Tiletum", "at": [36, 14]}, "london": {"name": "London", "at": [13, 7], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [3, 4], "cathedral": [3, 2]}, "antwerpen": {"name": "Antwerpen", "at": [51, 6], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "koln": {"name": "K\u00f6ln", "at": [64, 14], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 3, 4], "cathedral": [5, 3, 2]}, "rouen": {"name": "Rouen", "at": [15, 27], "tile": 2, "houses": [{"players": 3}], "pillars": [2, 2, 4], "cathedral": [4, 2, 1]}, "paris": {"name": "Paris", "at": [30, 35], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 2, 3], "cathedral": [3, 2, 1]}, "reims": {"name": "Reims", "at": [47, 29], "tile": 4, "houses": [{"players": 3}]}, "frankfurt": {"name": "Frankfurt", "at": [76, 27], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "nurnberg": {"name": "N\u00fcrnberg", "at": [92, 34], "tile": 2, "houses": [{"players": 2, "reward": {"gold": 2}}, {"players": 4}]}, "strasbourg": {"name": "Strasbourg", "at": [63, 40], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 2, 4], "cathedral": [6, 5, 3]}, "troyes": {"name": "Troyes", "at": [44, 47], "tile": 2, "houses": [{"players": 2}, {"players": 4}]}, "orleans": {"name": "Orl\u00e9ans", "at": [21, 50], "tile": 3, "houses": [{"players": 3, "reward": {"food": 1}}]}, "nantes": {"name": "Nantes", "at": [6, 51], "tile": 2, "houses": [{"players": 2, "reward": {"food": 2}}]}, "bourges": {"name": "Bourges", "at": [32, 64], "tile": 4, "houses": [{"players": 4}], "pillars": [2, 3, 4], "cathedral": [6, 4, 3]}, "bordeaux": {"name": "Bordeaux", "at": [11, 78], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 3}]}, "lyon": {"name": "Lyon", "at": [43, 77], "tile": 2, "houses": [{"players": 2}, {"players": 3}], "pillars": [2, 3, 4], "cathedral": [6, 4, 2]}, "geneve": {"name": "Gen\u00e8ve", "at": [55, 62], "tile": 2, "houses": [{"players": 4, "reward": {"any": 1}}]}, "zurich": {"name": "Z\u00fcrich", "at": [71, 55], "tile": 3, "houses": [{"players": 2, "reward": {"any": 1}}]}, "munchen": {"name": "M\u00fcnchen", "at": [89, 50], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 4}]}, "milano": {"name": "Milano", "at": [66, 74], "tile": 4, "houses": [{"players": 2, "reward": {"vp": 2}}], "pillars": [2, 2, 4], "cathedral": [8, 7, 5]}, "verona": {"name": "Verona", "at": [81, 68], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "venezia": {"name": "Venezia", "at": [95, 76], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 5}}, {"players": 4, "reward": {"vp": 3}}]}, "marseille": {"name": "Marseille", "at": [42, 93], "tile": 2, "houses": [{"players": 3, "reward": {"gold": 3}}]}, "genova": {"name": "Genova", "at": [63, 91], "tile": 4, "houses": [{"players": 4, "reward": {"vp": 3}}]}, "firenze": {"name": "Firenze", "at": [83, 91], "tile": 3, "houses": [{"players": 3, "reward": {"vp": 4}}], "pillars": [2, 3], "cathedral": [9, 6]}}}, "tiles": {"source": "reconstructed", "crests": ["lion", "eagle", "lily", "tower", "ship", "stag"], "contracts": {"w2": {"cost": {"wool": 2}, "vp": 3}, "w1-i1": {"cost": {"wool": 1, "iron": 1}, "vp": 3}, "i2": {"cost": {"iron": 2}, "vp": 3}, "w3": {"cost": {"wool": 3}, "vp": 5}, "w2-i1": {"cost": {"wool": 2, "iron": 1}, "vp": 5}, "w1-i2": {"cost": {"wool": 1, "iron": 2}, "vp": 5}, "i3": {"cost": {"iron": 3}, "vp": 5}, "w4": {"cost": {"wool": 4}, "vp": 8}, "w3-i1": {"cost": {"wool": 3, "iron": 1}, "vp": 7}, "w2-i2": {"cost": {"wool": 2, "iron": 2}, "vp": 7}, "w1-i3": {"cost": {"wool": 1, "iron": 3}, "vp": 7}, "i4": {"cost": {"iron": 4}, "vp": 8}, "w5": {"cost": {"wool": 5}, "vp": 10}, "w3-i2": {"cost": {"wool": 3, "iron": 2}, "vp": 9}, "w2-i3": {"cost": {"wool": 2, "iron": 3}, "vp": 9}, "i5": {"cost": {"iron": 5}, "vp": 10}, "w4-i2": {"cost": {"wool": 4, "iron": 2}, "vp": 12}, "w3-i3": {"cost": {"wool": 3, "iron": 3}, "vp": 11}, "w2-i4": {"cost": {"wool": 2, "iron": 4}, "vp": 12}, "w4-i3": {"cost": {"wool": 4, "iron": 3}, "vp": 14}, "w3-i4": {"cost": {"wool": 3, "iron": 4}, "vp": 14}, "w4-i4": {"cost": {"wool": 4, "iron": 4}, "vp": 16}, "w5-i5": {"cost": {"wool": 5, "iron": 5}, "vp": 20}}, "helpers": {"gold-3": {"gold": 3}, "food-3": {"food": 3}, "wool-2": {"wool": 2}, "iron-2": {"iron": 2}, "stone-2": {"stone": 2}, "any-2": {"any": 2}, "vp-3": {"vp": 3}, "vp-4": {"vp": 4}, "architect-2": {"architect": 2}, "merchant-2": {"merchant": 2}, "character-2": {"character": 2}, "contract-2": {"contract": 2}, "king-2": {"king": 2}, "joker-1": {"joker": 1}, "joker-2": {"joker": 2}, "boost-2": {"boost": 2}, "boost-3": {"boost": 3}, "recolour": {"recolour": true}, "repeat": {"repeat": "building"}}, "characters": {"mason-gold": {"action": "architect", "reward": {"gold": 3}}, "mason-food": {"action": "architect", "reward": {"food": 3}}, "mason-stone": {"action": "architect", "reward": {"stone": 2}}, "mason-goods": {"action": "architect", "reward": {"wool": 1, "iron": 1}}, "mason-any": {"action": "architect", "reward": {"any": 2}}, "mason-vp": {"action": "architect", "reward": {"vp": 4}}, "mason-king": {"action": "architect", "reward": {"king": 1}}, "mason-architect": {"action": "architect", "reward": {"architect": 2}}, "mason-merchant": {"action": "architect", "reward": {"merchant": 2}}, "trader-gold": {"action": "merchant", "reward": {"gold": 3}}, "trader-food": {"action": "merchant", "reward": {"food": 3}}, "trader-stone": {"action": "merchant", "reward": {"stone": 2}}, "trader-goods": {"action": "merchant", "reward": {"wool": 1, "iron": 1}}, "trader-any": {"action": "merchant", "reward": {"any": 2}}, "trader-vp": {"action": "merchant", "reward": {"vp": 4}}, "trader-king": {"action": "merchant", "reward": {"king": 1}}, "trader-architect": {"action": "merchant", "reward": {"architect": 2}}, "trader-merchant": {"action": "merchant", "reward": {"merchant": 2}}, "host-gold": {"action": "character", "reward": {"gold": 3}}, "host-food": {"action": "character", "reward": {"food": 3}}, "host-stone": {"action": "character", "reward": {"stone": 2}}, "host-goods": {"action": "character", "reward": {"wool": 1, "iron": 1}}, "host-any": {"action": "character", "reward": {"any": 2}}, "host-vp": {"action": "character", "reward": {"vp": 4}}, "host-king": {"action": "character", "reward": {"king": 1}}, "host-architect": {"action": "character", "reward": {"architect": 2}}, "host-merchant": {"action": "character", "reward": {"merchant": 2}}, "notary-gold": {"action": "contract", "reward": {"gold": 3}}, "notary-food": {"action": "contract", "reward": {"food": 3}}, "notary-stone": {"action": "contract", "reward": {"stone": 2}}, "notary-goods": {"action": "contract", "reward": {"wool": 1, "iron": 1}}, "notary-any": {"action": "contract", "reward": {"any": 2}}, "notary-vp": {"action": "contract", "reward": {"vp": 4}}, "notary-king": {"action": "contract", "reward": {"king": 1}}, "notary-architect": {"action": "contract", "reward": {"architect": 2}}, "notary-merchant": {"action": "contract", "reward": {"merchant": 2}}, "courtier-gold": {"action": "king", "reward": {"gold": 3}}, "courtier-food": {"action": "king", "reward": {"food": 3}}, "courtier-stone": {"action": "king", "reward": {"stone": 2}}, "courtier-goods": {"action": "king", "reward": {"wool": 1, "iron": 1}}, "courtier-any": {"action": "king", "reward": {"any": 2}}, "courtier-vp": {"action": "king", "reward": {"vp": 4}}, "courtier-king": {"action": "king", "reward": {"king": 1}}, "courtier-architect": {"action": "king", "reward": {"architect": 2}}, "courtier-merchant": {"action": "king", "reward": {"merchant": 2}}}}, "piles": {"source": "reconstructed", "contract_costs": [1, 2, 2, 3, 4], "bonus": {"tiles": ["lion", "lion", "eagle", "eagle", "lily", "lily", "tower", "tower", "ship", "ship", "stag", "stag", "w2", "i2", "w1-i1", "w3-i1", "w1-i3", "w2-i2", "gold-3", "gold-3", "food-3", "food-3", "wool-2", "iron-2", "stone-2", "any-2", "any-2", "vp-3", "vp-4", "architect-2", "architect-2", "merchant-2", "merchant-2", "character-2", "character-2", "contract-2", "contract-2", "king-2", "king-2", "joker-1", "joker-2", "boost-2", "boost-2", "boost-3", "recolour", "recolour", "repeat", "repeat"], "from_3": ["lion", "eagle", "lily"], "from_4": ["tower", "ship", "stag"]}, "contract": {"tiles": ["lion", "eagle", "lily", "tower", "ship", "stag", "w3", "i3", "w2-i1", "w1-i2", "w4", "i4", "w2-i2", "w2-i2", "w3-i2", "w2-i3", "w5", "i5", "w3-i3", "w3-i3", "w4-i2", "w2-i4", "w4-i3", "w3-i4", "w4-i4", "w5-i5"]}, "character": {"tiles": ["mason-gold", "mason-food", "mason-stone", "mason-goods", "mason-any", "mason-vp", "mason-king", "mason-architect", "mason-merchant", "trader-gold", "trader-food", "trader-stone", "trader-goods", "trader-any", "trader-vp", "trader-king", "trader-architect", "trader-merchant", "host-gold", "host-food", "host-stone", "host-goods", "host-any", "host-vp", "host-king", "host-architect", "host-merchant", "notary-gold", "notary-food", "notary-stone", "notary-goods", "notary-any", "notary-vp", "notary-king", "notary-architect", "notary-merchant", "courtier-gold", "courtier-food", "courtier-stone", "courtier-goods", "courtier-any", "courtier-vp", "courtier-king", "courtier-architect", "courtier-merchant"]}}}');
CREATE TABLE reviews (
	table_id TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	progress DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	rules INTEGER NOT NULL, 
	pack TEXT NOT NULL, 
	players INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	wrap_steps INTEGER NOT NULL, 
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
	standing TEXT NOT NULL, 
	bots_only BOOLEAN NOT NULL, 
	bot_due DOUBLE, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(pack) REFERENCES packs (digest)
);
INSERT INTO "tables" VALUES('bpb4jq4npsz2or5o',1,'bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1',2,'18446744073709551615',2,1,1,0,'052476e115ebd2fd8e032d36feae3af31546ad3ac75116daacd46c73fb605a4e','8c913444812c5ad52b982d4ded7d4e5f217488082f472b8cec6e83497f0d0b6b','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.7981699526666004657e+09,76,'over','[{"colour": "red", "name": "\u00cd\u00f1igo", "bot": null, "token_hash": "052476e115ebd2fd8e032d36feae3af31546ad3ac75116daacd46c73fb605a4e"}, {"colour": "blue", "name": null, "bot": "random", "token_hash": null}]','{"to_move": null, "round": 4, "scores": [43, 59], "winner": 1}',0,NULL,1.79816995533243083956e+09);
INSERT INTO "tables" VALUES('mygt7fihhzl3ehrk',1,'407c61bed2479beea4c8c2b0c965a2161768542fae14e58b004dac73fea49f2b',3,'7',1,1,0,0,'490b81fa8f2e67b18756133721b2cb703cfbf5b0ef5e19a1d0a71b80d8c74508','c053fa96e6a559aeed72cf29fbbec8131c3572a6fbd3dc622f67945226b3ef05','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79816995553312659267e+09,6,'playing','[{"colour": "red", "name": "Uno", "bot": null, "token_hash": "490b81fa8f2e67b18756133721b2cb703cfbf5b0ef5e19a1d0a71b80d8c74508"}, {"colour": "blue", "name": "Dos", "bot": null, "token_hash": "490b81fa8f2e67b18756133721b2cb703cfbf5b0ef5e19a1d0a71b80d8c74508"}, {"colour": "green", "name": "Tres", "bot": "random", "token_hash": null}]','{"to_move": 0, "round": 1, "scores": [25, 25, 25], "winner": null}',0,NULL,1.79816995561831760403e+09);
INSERT INTO "tables" VALUES('6xtsizmczfmbdm25',1,'bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1',2,'6019237679940979118',2,1,0,1,'6c36e0d2e729b52579dea4c0d364b4d7540ad49d680f90d7f0c7aff366f78bd2','b7fa2c84f5cfab25c2397ec09f6a8d861a6c8f920716c1926d731f1aa50de046','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79816995562800121307e+09,1,'waiting','[{"colour": "red", "name": "Uno", "bot": null, "token_hash": "6c36e0d2e729b52579dea4c0d364b4d7540ad49d680f90d7f0c7aff366f78bd2"}, {"colour": "blue", "name": null, "bot": null, "token_hash": null}]','{}',0,NULL,1.79816995562801146507e+09);
INSERT INTO "tables" VALUES('ivqz4seestdh5ffo',1,'bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1',2,'8595811563719288890',2,0,0,1,'d4f2faed45ae41b4181a000d10b1cc3f903ff915b0f186574b04bda5b429d98c','f97aa641d5bf875f4eed6fa0e9a21bc012ed19e5f55bb353325848282859eac9','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79816995563982057575e+09,4,'closed','[{"colour": "red", "name": "Uno", "bot": null, "token_hash": "d4f2faed45ae41b4181a000d10b1cc3f903ff915b0f186574b04bda5b429d98c"}, {"colour": "blue", "name": "Dos", "bot": null, "token_hash": "4598809f2cdb4eb833f19cdfc817dcb9b1e47f1949fa12d6a3e13f95758ef21e"}]','{"to_move": null, "round": 1, "scores": [10, 10], "winner": null}',0,NULL,1.79816995567620062823e+09);
CREATE INDEX tables_by_owner ON tables (owner_hash, updated);
CREATE INDEX tables_by_bot_due ON tables (bot_due);
COMMIT;
