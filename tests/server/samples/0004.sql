BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE chat (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "chat" VALUES('ztxrmlbqss2emrsa',1,1,'¡Hola! 🎲',1.79855245384437298773e+09);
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
INSERT INTO "holdings" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','ztxrmlbqss2emrsa','0c64828838c644179a91584bfc9042dbc1fd2c339b3cce48d3b31156d0fe7753','32d79b10da95a61d762c4e6b838eeccdef815edcab63324e53877cb70499bb34a203cce96f7d27bfe6d119',1.79855245378195166584e+09,0,0,0,0);
INSERT INTO "holdings" VALUES('c91a4e1ec00b3d8fd2d036fad49a652cff739d60c9d10a560e05c429acaa4cdb','ztxrmlbqss2emrsa','0ecc827050d9c1024eb3be97b7ddcc27123d516b8fd0b87b6b05b0b9e21c7334','bc1ce592995d2a6430fc6bd1938bc7db7f6022cf2129f081697a31c51fd1db1e6b7eb01a96e0b2af85b037',1.79855245382565045357e+09,0,0,0,0);
INSERT INTO "holdings" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','gz7zombu67snuln7','8f15cd139d4acc47a5a2660c377cb3bfe6a248ccb175d127c38d10318cb02233','ca3310231fa263c6a3c8c0208f38d42be6b2b369b4d21d2ec77aa8c14c9db92df10500a4dea0459a3bc700',1.79855245569205021856e+09,0,0,0,0);
INSERT INTO "holdings" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','gz7zombu67snuln7','0c64828838c644179a91584bfc9042dbc1fd2c339b3cce48d3b31156d0fe7753','32d79b10da95a61d762c4e6b838eeccdef815edcab63324e53877cb70499bb34a203cce96f7d27bfe6d119',1.79855245569206118579e+09,0,0,0,0);
CREATE TABLE jobs (
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	due DOUBLE NOT NULL, 
	priority INTEGER NOT NULL, 
	lease DOUBLE NOT NULL, 
	PRIMARY KEY (kind, "key")
);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:2',1.79855515381306910521e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:10',1.79855515394325447082e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:16',1.79855515402536177637e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:26',1.79855515414173579213e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:30',1.79855515418987751009e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:33',1.7985551542164251804e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:36',1.79855515424503898617e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:37',1.79855515425822544105e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:43',1.79855515432619547837e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:46',1.79855515435477519032e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:52',1.79855515442266774171e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:57',1.79855515448081946378e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:65',1.79855515456639122959e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:69',1.79855515461403918267e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:70',1.79855515462453818321e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:82',1.79855515476694798474e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:91',1.79855515487123370169e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:99',1.79855515497110772134e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:105',1.79855515503376173973e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:109',1.79855515507456183437e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:115',1.79855515517564225197e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:116',1.79855515519193220139e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:121',1.79855515527450346945e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:turn:127',1.7985524553888413906e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:127',1.79855515538884520526e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:turn:131',1.79855245543266844751e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:131',1.79855515543267250062e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:turn:138',1.79855245551780962946e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:138',1.79855515551781296734e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:turn:140',1.79855245554326844217e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:reminder:140',1.79855515554327201844e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:ended:151',1.79855245565581727028e+09,0,0.0);
INSERT INTO "jobs" VALUES('alert','ztxrmlbqss2emrsa:rematch:151',1.79855245566840124126e+09,0,0.0);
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
INSERT INTO "journal" VALUES('g36dojgjlxcpeyn7',1,0,'notice','{"type": "started"}',1.79855245363984155657e+09);
INSERT INTO "journal" VALUES('g36dojgjlxcpeyn7',2,0,'move','die wool 1',1.79855245365748548508e+09);
INSERT INTO "journal" VALUES('g36dojgjlxcpeyn7',3,0,'move','take wheel',1.79855245367269754412e+09);
INSERT INTO "journal" VALUES('g36dojgjlxcpeyn7',4,0,'move','end',1.79855245368447852136e+09);
INSERT INTO "journal" VALUES('g36dojgjlxcpeyn7',5,0,'move','die gold 2',1.79855245369662690166e+09);
INSERT INTO "journal" VALUES('g36dojgjlxcpeyn7',6,0,'move','take wheel',1.79855245371266841891e+09);
INSERT INTO "journal" VALUES('g36dojgjlxcpeyn7',7,0,'move','use contract-3',1798552453.73308);
INSERT INTO "journal" VALUES('gz7zombu67snuln7',1,0,'notice','{"type": "rematch"}',1.79855245566831493378e+09);
INSERT INTO "journal" VALUES('gz7zombu67snuln7',2,0,'notice','{"type": "joined", "seat": 0, "name": "Uno"}',1.79855245568096399309e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',1,0,'notice','{"type": "started"}',1.79855245202046275135e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',2,0,'move','die iron 1',1.79855245234098815921e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',2,1,'move','end',1.79855245234098815921e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',3,0,'move','die stone 3 as 2',1.79855245236142039302e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',4,0,'move','choose contract',1.79855245237019157407e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',5,0,'move','contract 1',1.79855245237842893604e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',6,0,'move','trade gold iron',1.79855245239560604091e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',7,0,'move','choose iron',1.79855245240447497367e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',8,0,'move','trade stone iron',1.79855245241225790973e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',9,0,'move','trade stone food',1.7985524524182598591e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',10,0,'move','trade stone gold',1.7985524524335753918e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',11,0,'move','end',1.79855245244244408607e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',12,0,'move','die gold 2',1.79855245245888829231e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',12,1,'move','choose character',1.79855245245888829231e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',12,2,'move','buy food',1.79855245245888829231e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',12,3,'move','hire notary-vp',1.79855245245888829231e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',12,4,'move','hire host-stone',1.79855245245888829231e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',12,5,'move','lodge host-stone 3 1',1.79855245245888829231e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',12,6,'move','end',1.79855245245888829231e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',13,0,'move','die food 5',1.79855245248339414595e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',14,0,'move','hire courtier-vp',1.79855245249393272399e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',15,0,'move','lodge courtier-vp 2 1',1.79855245250457668301e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',16,0,'move','take wheel',1.79855245251792407032e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',17,0,'move','end',1.79855245252863383295e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',18,0,'move','die food 4',1.79855245255373096466e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',18,1,'move','merchant antwerpen',1.79855245255373096466e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',18,2,'move','merchant tiletum',1.79855245255373096466e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',18,3,'move','take wheel',1.79855245255373096466e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',18,4,'move','merchant paris',1.79855245255373096466e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',18,5,'move','end',1.79855245255373096466e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',19,0,'move','die stone 5',1.79855245256838631624e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',20,0,'move','hire courtier-king',1.79855245258059048656e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',21,0,'move','hire trader-food',1.79855245259062623982e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',22,0,'move','use gold-3',1.79855245260022211079e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',23,0,'move','buy stone',1.79855245260863161088e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',24,0,'move','buy food',1.79855245261817693709e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',25,0,'move','end',1.79855245262959718708e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',26,0,'move','skip',1.79855245265266370773e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',27,0,'move','die wool 6',1.79855245267518568043e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',27,1,'move','hire courtier-merchant',1.79855245267518568043e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',27,2,'move','end',1.79855245267518568043e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',28,0,'move','die iron 6',1.79855245269961380952e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',29,0,'move','lodge trader-food 5 1',1.7985524527099838257e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',30,0,'move','end',1.79855245272356915474e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,0,'move','die gold 1',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,1,'move','buy stone',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,2,'move','trade iron gold',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,3,'move','choose food',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,4,'move','contract 3',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,5,'move','trade wool stone',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,6,'move','trade wool iron',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,7,'move','trade stone food',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,8,'move','fulfil w1-i1',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,9,'move','take wheel',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',31,10,'move','end',1.79855245274105048176e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',32,0,'move','die stone 5',1.79855245276030206681e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',33,0,'move','merchant reims',1798552452.77072);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',34,0,'move','take wheel',1.79855245278191399572e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',35,0,'move','merchant tiletum',1.79855245279390478139e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',36,0,'move','end',1.79855245280421876911e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',37,0,'move','die food 2',1.79855245282171773905e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',37,1,'move','end',1.79855245282171773905e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',38,0,'move','die stone 6',1.79855245284462761878e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',39,0,'move','hire mason-merchant',1.79855245285454702379e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',40,0,'move','end',1.79855245286457824703e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',41,0,'move','die iron 4',1.79855245288066530225e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',41,1,'move','choose architect',1.79855245288066530225e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',41,2,'move','architect paris',1.79855245288066530225e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',41,3,'move','architect orleans',1.79855245288066530225e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',41,4,'move','architect bourges',1.79855245288066530225e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',41,5,'move','end',1.79855245288066530225e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',42,0,'move','use wool-2',1.7985524529038939476e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',43,0,'move','die iron 5',1798552452.91664);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',44,0,'move','architect reims',1.79855245292455124856e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',45,0,'move','architect strasbourg',1.79855245293333506585e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',46,0,'move','take wheel',1.79855245294267249104e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',47,0,'move','fulfil w2-i2',1.79855245295400786396e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',48,0,'move','end',1.79855245296240878107e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',49,0,'move','fulfil w2-i4',1.79855245297989773745e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',49,1,'move','die food 2',1.79855245297989773745e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',49,2,'move','contract 4',1.79855245297989773745e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',49,3,'move','trade stone iron',1.79855245297989773745e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',49,4,'move','choose iron',1.79855245297989773745e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',49,5,'move','trade gold stone',1.79855245297989773745e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',49,6,'move','fulfil w2-i2',1.79855245297989773745e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',49,7,'move','take wheel',1.79855245297989773745e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',49,8,'move','end',1.79855245297989773745e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',50,0,'move','die wool 1',1.79855245301025462147e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',51,0,'move','lodge mason-merchant 3 1',1.79855245302707481384e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',52,0,'move','end',1.79855245303461980816e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',53,0,'move','die food 6',1.79855245305737471584e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',53,1,'move','crest eagle 3',1.79855245305737471584e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',53,2,'move','skip',1.79855245305737471584e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',53,3,'move','house',1.79855245305737471584e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',53,4,'move','take wheel',1.79855245305737471584e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',53,5,'move','end',1.79855245305737471584e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',54,0,'move','die wool 2',1798552453.07661);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',55,0,'move','trade iron stone',1.79855245308785796163e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',56,0,'move','choose gold',1.79855245309452319146e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',57,0,'move','trade stone wool',1.79855245310446953772e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',58,0,'move','trade wool iron',1.79855245311463212971e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',59,0,'move','trade food iron',1.79855245312606310849e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',60,0,'move','trade food stone',1.79855245313762903214e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',61,0,'move','end',1.79855245314431715008e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,0,'move','crest lion 2',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,1,'move','choose wool',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,2,'move','choose wool',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,3,'move','die wool 1',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,4,'move','merchant troyes',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,5,'move','take wheel',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,6,'move','merchant reims',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,7,'move','merchant koln',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,8,'move','merchant reims',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,9,'move','merchant koln',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',62,10,'move','end',1.79855245316102218622e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',63,0,'move','die food 4',1.79855245318045473099e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',64,0,'move','take wheel',1.79855245318662691116e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',65,0,'move','crest ship 3',1.79855245319977474207e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',66,0,'move','choose koln',1.79855245320995640757e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',67,0,'move','fulfil w4-i4',1.79855245322176480289e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',68,0,'move','end',1.798552453232378006e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',69,0,'move','die stone 6',1.79855245325101971627e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',69,1,'move','architect lyon',1.79855245325101971627e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',69,2,'move','end',1.79855245325101971627e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',70,0,'move','die gold 6',1.79855245327943706517e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',71,0,'move','architect reims',1.79855245328648734089e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',72,0,'move','buy stone',1.79855245329642581941e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',73,0,'move','end',1.79855245330563592908e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',74,0,'move','die stone 5',1.79855245332608079905e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',74,1,'move','choose king',1.79855245332608079905e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',74,2,'move','end',1.79855245332608079905e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',75,0,'move','buy iron',1.7985524533485553265e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',76,0,'move','die food 5',1.79855245335889768597e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',77,0,'move','choose character',1.79855245336830115322e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',78,0,'move','buy food',1.79855245337637925152e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',79,0,'move','hire notary-king',1.79855245338445186614e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',80,0,'move','hire courtier-gold',1.79855245339255118367e+09);
INSERT INTO "journal" VALUES('qc6m7bwwsllmdmfs',81,0,'move','end',1.79855245340468454366e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',1,0,'notice','{"type": "started"}',1.79855245347408342366e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',2,0,'notice','{"type": "resigned", "seat": 2, "name": "Tres", "bot": "random"}',1.79855245348616290092e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',3,0,'move','die iron 2',1.79855245351335072518e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',3,1,'move','merchant paris',1.79855245351335072518e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',3,2,'move','take wheel',1.79855245351335072518e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',3,3,'move','merchant tiletum',1.79855245351335072518e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',3,4,'move','end',1.79855245351335072518e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',4,0,'move','die gold 5 as 4',1.79855245353951787943e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',5,0,'undo','{"type": "undo", "seat": 0, "moves": ["die gold 5 as 4"], "undone": 4, "kept": 5}',1.79855245355285620683e+09);
INSERT INTO "journal" VALUES('qg3pzofefkdsogvl',6,0,'move','die gold 5 as 4',1.79855245356828212736e+09);
INSERT INTO "journal" VALUES('whotwykocugwl6oz',2,0,'notice','{"type": "joined", "seat": 1, "name": "Dos"}',1.79855245361363530161e+09);
INSERT INTO "journal" VALUES('whotwykocugwl6oz',2,1,'notice','{"type": "started"}',1.79855245361363530161e+09);
INSERT INTO "journal" VALUES('whotwykocugwl6oz',3,0,'notice','{"type": "reissued", "seat": 1, "name": "Dos"}',1.79855245362566971783e+09);
INSERT INTO "journal" VALUES('whotwykocugwl6oz',4,0,'notice','{"type": "closed"}',1.79855245362958812713e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',2,0,'notice','{"type": "joined", "seat": 1, "name": "Dos"}',1.7985524538130075932e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',2,1,'notice','{"type": "started"}',1.7985524538130075932e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',3,0,'move','die iron 1',1.79855245386077475548e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',4,0,'move','skip',1.79855245387277436252e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',5,0,'move','hire host-food-1',1.79855245388618206975e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',6,0,'move','lodge host-food-1 1 3',1.79855245389685201645e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',7,0,'move','hire trader-step',1.79855245390382575986e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',8,0,'move','lodge trader-step 3 1',1.79855245392084336277e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',9,0,'move','merchant troyes',1.79855245393589663503e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',10,0,'move','end',1.79855245394318199155e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',11,0,'move','die stone 6 as 5',1.79855245395646309849e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',12,0,'move','skip',1.79855245397153925895e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',13,0,'move','trade stone iron',1.79855245397718334202e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',14,0,'move','choose food',1.79855245399656558033e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',15,0,'move','trade stone iron',1.79855245400689101216e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',16,0,'move','end',1.79855245402530932426e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',17,0,'move','die wool 3',1.7985524540382697582e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',18,0,'move','take wheel',1.79855245404780483245e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',19,0,'move','architect antwerpen',1.79855245406508874894e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',20,0,'move','take architect',1.79855245408730435373e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',21,0,'move','architect koln',1.79855245409426403048e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',22,0,'move','use gold-3',1.79855245410238337522e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',23,0,'move','architect strasbourg',1.79855245411359381674e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',24,0,'move','buy stone',1.79855245412038850785e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',25,0,'move','buy food',1.79855245412881469728e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',26,0,'move','end',1.79855245414168143274e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',27,0,'move','die wool 4',1.79855245415389323236e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',28,0,'move','skip',1.79855245416620779033e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',29,0,'move','choose king',1.79855245417850875856e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',30,0,'move','end',1.79855245418982124324e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',31,0,'move','die stone 2',1.79855245420050215716e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',32,0,'move','skip',1.7985524542085075378e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',33,0,'move','end',1.79855245421637296673e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',34,0,'move','die iron 3',1.79855245422596788404e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',35,0,'move','architect brugge',1.7985524542366285324e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',36,0,'move','end',1.79855245424498295784e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',37,0,'move','skip',1.79855245425816917415e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',38,0,'move','use recolour',1.79855245426999115938e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',39,0,'move','choose wool',1.79855245428051805497e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',40,0,'move','die gold 1',1.79855245428971838948e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',41,0,'move','take wheel',1.79855245430522036557e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',42,0,'move','use king-2',1.79855245431571841244e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',43,0,'move','end',1.79855245432611680032e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',44,0,'move','die stone 6',1.7985524543377561569e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',45,0,'move','take wheel',1.79855245434879374506e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',46,0,'move','end',1.79855245435466361042e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',47,0,'move','die food 4',1.79855245436875462537e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',48,0,'move','take wheel',1.79855245437504291531e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',49,0,'move','trade wool stone',1.79855245438859319686e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',50,0,'move','choose gold',1.79855245439849686624e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',51,0,'move','trade gold iron',1.79855245440875649454e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',52,0,'move','end',1.79855245442258548731e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',53,0,'move','die food 1',1.7985524544336864948e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',54,0,'move','crest stag 5',1.79855245444609498982e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',55,0,'move','choose food',1.79855245445662689212e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',56,0,'move','choose iron',1.79855245446591067307e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',57,0,'move','end',1.79855245448074173926e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',58,0,'move','die gold 4',1.79855245448708343509e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',59,0,'move','contract 3',1.7985524545021805763e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',60,0,'move','trade wool food',1.79855245451148867607e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',61,0,'move','choose iron',1.79855245452454853057e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',62,0,'move','fulfil s2-i2 stone',1.79855245453977441788e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',63,0,'move','buy food',1.798552454547039032e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',64,0,'move','buy stone',1.79855245455612206464e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',65,0,'move','end',1.79855245456634140017e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',66,0,'move','die iron 3',1.79855245457765293122e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',67,0,'move','take wheel',1.79855245458944964414e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',68,0,'move','choose king',1.79855245460050773616e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',69,0,'move','end',1.79855245461398863789e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',70,0,'move','take king',1.79855245462448716164e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',71,0,'move','use gold-vp',1.79855245464207196231e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',72,0,'move','die iron 3',1.79855245465467858314e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',73,0,'move','skip',1.79855245466687870027e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',74,0,'move','trade wool food',1.79855245467812347413e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',75,0,'move','choose gold',1.79855245468891978264e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',76,0,'move','trade stone iron',1.79855245470051169397e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',77,0,'move','buy stone',1.7985524547142138481e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',78,0,'move','trade wool food',1.79855245472330856322e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',79,0,'move','trade wool food',1.79855245473131561276e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',80,0,'move','use gold-vp',1.79855245474241542819e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',81,0,'move','buy stone',1.79855245475424242026e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',82,0,'move','end',1.79855245476689672469e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',83,0,'move','die wool 1',1.79855245478074693681e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',84,0,'move','take wheel',1.79855245479147863394e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',85,0,'move','architect antwerpen',1.79855245480312228197e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',86,0,'move','use joker-1',1.79855245481909275053e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',87,0,'move','choose character',1.79855245482693815225e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',88,0,'move','hire trader-both',1.79855245483813166616e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',89,0,'move','architect antwerpen-hamburg',1.79855245484931206704e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',90,0,'move','architect antwerpen',1.7985524548623957634e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',91,0,'move','end',1.79855245487117648122e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',92,0,'move','die gold 3',1.79855245488590478894e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',93,0,'move','take wheel',1.79855245489803647991e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',94,0,'move','contract 2',1.79855245490968227383e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',95,0,'move','trade gold food',1.79855245492172622677e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',96,0,'move','choose iron',1.79855245493394780157e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',97,0,'move','use boost-2',1.79855245494634699825e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',98,0,'move','trade stone food',1.79855245496070766447e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',99,0,'move','end',1.79855245497103857993e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',100,0,'move','die iron 1',1.79855245498220062258e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',101,0,'move','architect koln',1.79855245499257326131e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',102,0,'move','use king-3',1.7985524550083494186e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',103,0,'move','architect frankfurt',1.79855245501521015171e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',104,0,'move','architect leipzig',1.79855245502446651453e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',105,0,'move','end',1.79855245503371167182e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',106,0,'move','buy iron',1.79855245504440164564e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',107,0,'move','die stone 6',1.79855245505387210851e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',108,0,'move','skip',1.79855245506346774105e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',109,0,'move','end',1.79855245507450318335e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',110,0,'move','die food 4',1.79855245508765649795e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',111,0,'move','skip',1.7985524551052262783e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',112,0,'move','merchant antwerpen',1.79855245511937832832e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',113,0,'move','merchant koln',1.79855245513941669468e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',114,0,'move','merchant antwerpen',1.79855245516325354575e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',115,0,'move','end',1798552455.17559);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',116,0,'move','skip',1.79855245519187092778e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',117,0,'move','die wool 6',1.7985524552076458931e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',118,0,'move','take wheel',1.79855245522389149671e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',119,0,'move','architect frankfurt',1.79855245523602938649e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',120,0,'move','crest ship 6',1.7985524552556052208e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',121,0,'move','end',1.7985524552744534015e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',122,0,'move','die iron 4',1.79855245529345893857e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',123,0,'move','take wheel',1.79855245531576561929e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',124,0,'move','refresh',1.79855245533300089834e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',125,0,'move','hire mason-step',1.79855245535649561883e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',126,0,'move','refresh',1.79855245537684178347e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',127,0,'move','end',1.79855245538878607746e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',128,0,'move','die gold 5',1.79855245540373539928e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',129,0,'move','take wheel',1.79855245541577219966e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',130,0,'move','buy wool',1.79855245542287945749e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',131,0,'move','end',1.79855245543261623385e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',132,0,'move','die wool 4',1.79855245544663047791e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',133,0,'move','hire courtier-king-1',1.79855245545833754543e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',134,0,'move','fulfil i3',1.79855245546934843069e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',135,0,'move','lodge mason-step 2 1',1.79855245548714089394e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',136,0,'move','done',1.79855245549573683743e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',137,0,'move','hire host-food-2',1.79855245550565052037e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',138,0,'move','end',1.79855245551775932318e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',139,0,'move','die gold 6',1.79855245553137350084e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',140,0,'move','end',1.7985524555432202816e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',141,0,'move','die stone 1',1.79855245555542945859e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',142,0,'move','take wheel',1.79855245556239795685e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',143,0,'move','choose contract',1.79855245557113599778e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',144,0,'move','trade gold stone',1.79855245557893538479e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',145,0,'move','choose wool',1.79855245558945894238e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',146,0,'move','trade food iron',1.79855245559976696968e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',147,0,'move','trade food wool',1.79855245560712862016e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',148,0,'move','trade food gold',1.79855245561880970001e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',149,0,'move','trade food stone',1.79855245563163542747e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',150,0,'move','trade food wool',1.798552455639276743e+09);
INSERT INTO "journal" VALUES('ztxrmlbqss2emrsa',151,0,'move','end',1.798552455655750513e+09);
CREATE TABLE packs (
	digest TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "packs" VALUES('bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1','{"format": 1, "name": "base", "start": {"source": "summary", "resources": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "gold": [1, 3, 5, 6]}, "dice": {"source": "public", "drawn": [8, 11, 14]}, "scoring": {"source": "public", "start": 10, "buildings": [0, 0, 0, 5, 10, 20, 30]}, "king": {"source": "reconstructed", "first_space": -5, "vp": [-8, -6, -4, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], "corruption": [0, 0, 1, 1, 2, 2]}, "player_board": {"source": "reconstructed", "warehouse": 4, "houses": 2, "pillars": 2, "contract_spaces": [{"vp": 0, "pillar": true}, {"vp": 1, "pillar": true}, {"vp": 2, "pillar": true}, {"vp": 3, "pillar": true}, {"vp": 4, "pillar": true}, {"vp": 5, "pillar": false}], "buildings": [{"rooms": 3, "food": 2, "reward": {"gold": 3}}, {"rooms": 2, "food": 3, "reward": {"any": 2}}, {"rooms": 2, "food": 3, "reward": {"jump": "merchant"}}, {"rooms": 1, "food": 4, "reward": {"jump": "architect"}}, {"rooms": 1, "food": 5, "reward": {"house": true}}, {"rooms": 0, "food": 5, "reward": {"repeat": "all"}}]}, "fairs": {"source": "public", "tiles": [{"counts": "houses", "vp": 2}, {"counts": "pillars", "vp": 2}, {"counts": "house-and-pillar", "vp": 6}, {"counts": "contracts", "vp": 3}, {"counts": "crests", "vp": 3}, {"counts": "cathedrals", "vp": 4}, {"counts": "contract-and-crest", "vp": 6}, {"counts": "contract-and-cathedral", "vp": 5}, {"counts": "upper-characters", "vp": 3}, {"counts": "buildings", "vp": 5}, {"counts": "king", "vp": 3}]}, "map": {"source": "reconstructed", "start": "tiletum", "fair_towns": ["london", "troyes", "frankfurt", "bordeaux", "lyon", "munchen", "verona", "venezia"], "cathedral_costs": [{"stone": 3, "vp": 4}, {"stone": 3, "vp": 4}, {"stone": 4, "vp": 6}, {"stone": 4, "vp": 6}, {"stone": 5, "vp": 8}, {"stone": 5, "vp": 8}, {"stone": 6, "vp": 10}, {"stone": 6, "vp": 10}, {"stone": 7, "vp": 12}], "roads": [["tiletum", "london"], ["tiletum", "antwerpen"], ["tiletum", "paris"], ["tiletum", "reims"], ["london", "rouen"], ["antwerpen", "koln"], ["koln", "frankfurt"], ["koln", "reims"], ["rouen", "paris"], ["rouen", "nantes"], ["paris", "orleans"], ["paris", "troyes"], ["reims", "troyes"], ["reims", "strasbourg"], ["frankfurt", "strasbourg"], ["frankfurt", "nurnberg"], ["nurnberg", "munchen"], ["strasbourg", "zurich"], ["troyes", "geneve"], ["troyes", "bourges"], ["orleans", "bourges"], ["orleans", "bordeaux"], ["orleans", "nantes"], ["nantes", "bordeaux"], ["bourges", "lyon"], ["bordeaux", "marseille"], ["lyon", "geneve"], ["lyon", "marseille"], ["geneve", "zurich"], ["geneve", "milano"], ["zurich", "munchen"], ["zurich", "milano"], ["munchen", "verona"], ["milano", "verona"], ["milano", "genova"], ["verona", "venezia"], ["verona", "firenze"], ["venezia", "firenze"], ["marseille", "genova"], ["genova", "firenze"]], "towns": {"tiletum": {"name": "Tiletum", "at": [36, 14]}, "london": {"name": "London", "at": [13, 7], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [3, 4], "cathedral": [3, 2]}, "antwerpen": {"name": "Antwerpen", "at": [51, 6], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "koln": {"name": "K\u00f6ln", "at": [64, 14], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 3, 4], "cathedral": [5, 3, 2]}, "rouen": {"name": "Rouen", "at": [15, 27], "tile": 2, "houses": [{"players": 3}], "pillars": [2, 2, 4], "cathedral": [4, 2, 1]}, "paris": {"name": "Paris", "at": [30, 35], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 2, 3], "cathedral": [3, 2, 1]}, "reims": {"name": "Reims", "at": [47, 29], "tile": 4, "houses": [{"players": 3}]}, "frankfurt": {"name": "Frankfurt", "at": [76, 27], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "nurnberg": {"name": "N\u00fcrnberg", "at": [92, 34], "tile": 2, "houses": [{"players": 2, "reward": {"gold": 2}}, {"players": 4}]}, "strasbourg": {"name": "Strasbourg", "at": [63, 40], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 2, 4], "cathedral": [6, 5, 3]}, "troyes": {"name": "Troyes", "at": [44, 47], "tile": 2, "houses": [{"players": 2}, {"players": 4}]}, "orleans": {"name": "Orl\u00e9ans", "at": [21, 50], "tile": 3, "houses": [{"players": 3, "reward": {"food": 1}}]}, "nantes": {"name": "Nantes", "at": [6, 51], "tile": 2, "houses": [{"players": 2, "reward": {"food": 2}}]}, "bourges": {"name": "Bourges", "at": [32, 64], "tile": 4, "houses": [{"players": 4}], "pillars": [2, 3, 4], "cathedral": [6, 4, 3]}, "bordeaux": {"name": "Bordeaux", "at": [11, 78], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 3}]}, "lyon": {"name": "Lyon", "at": [43, 77], "tile": 2, "houses": [{"players": 2}, {"players": 3}], "pillars": [2, 3, 4], "cathedral": [6, 4, 2]}, "geneve": {"name": "Gen\u00e8ve", "at": [55, 62], "tile": 2, "houses": [{"players": 4, "reward": {"any": 1}}]}, "zurich": {"name": "Z\u00fcrich", "at": [71, 55], "tile": 3, "houses": [{"players": 2, "reward": {"any": 1}}]}, "munchen": {"name": "M\u00fcnchen", "at": [89, 50], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 4}]}, "milano": {"name": "Milano", "at": [66, 74], "tile": 4, "houses": [{"players": 2, "reward": {"vp": 2}}], "pillars": [2, 2, 4], "cathedral": [8, 7, 5]}, "verona": {"name": "Verona", "at": [81, 68], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "venezia": {"name": "Venezia", "at": [95, 76], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 5}}, {"players": 4, "reward": {"vp": 3}}]}, "marseille": {"name": "Marseille", "at": [42, 93], "tile": 2, "houses": [{"players": 3, "reward": {"gold": 3}}]}, "genova": {"name": "Genova", "at": [63, 91], "tile": 4, "houses": [{"players": 4, "reward": {"vp": 3}}]}, "firenze": {"name": "Firenze", "at": [83, 91], "tile": 3, "houses": [{"players": 3, "reward": {"vp": 4}}], "pillars": [2, 3], "cathedral": [9, 6]}}}, "tiles": {"source": "reconstructed", "crests": ["lion", "eagle", "lily", "tower", "ship", "stag"], "contracts": {"w2": {"cost": {"wool": 2}, "vp": 3}, "w1-i1": {"cost": {"wool": 1, "iron": 1}, "vp": 3}, "i2": {"cost": {"iron": 2}, "vp": 3}, "w3": {"cost": {"wool": 3}, "vp": 5}, "w2-i1": {"cost": {"wool": 2, "iron": 1}, "vp": 5}, "w1-i2": {"cost": {"wool": 1, "iron": 2}, "vp": 5}, "i3": {"cost": {"iron": 3}, "vp": 5}, "w4": {"cost": {"wool": 4}, "vp": 8}, "w3-i1": {"cost": {"wool": 3, "iron": 1}, "vp": 7}, "w2-i2": {"cost": {"wool": 2, "iron": 2}, "vp": 7}, "w1-i3": {"cost": {"wool": 1, "iron": 3}, "vp": 7}, "i4": {"cost": {"iron": 4}, "vp": 8}, "w5": {"cost": {"wool": 5}, "vp": 10}, "w3-i2": {"cost": {"wool": 3, "iron": 2}, "vp": 9}, "w2-i3": {"cost": {"wool": 2, "iron": 3}, "vp": 9}, "i5": {"cost": {"iron": 5}, "vp": 10}, "w4-i2": {"cost": {"wool": 4, "iron": 2}, "vp": 12}, "w3-i3": {"cost": {"wool": 3, "iron": 3}, "vp": 11}, "w2-i4": {"cost": {"wool": 2, "iron": 4}, "vp": 12}, "w4-i3": {"cost": {"wool": 4, "iron": 3}, "vp": 14}, "w3-i4": {"cost": {"wool": 3, "iron": 4}, "vp": 14}, "w4-i4": {"cost": {"wool": 4, "iron": 4}, "vp": 16}, "w5-i5": {"cost": {"wool": 5, "iron": 5}, "vp": 20}}, "helpers": {"gold-3": {"gold": 3}, "food-3": {"food": 3}, "wool-2": {"wool": 2}, "iron-2": {"iron": 2}, "stone-2": {"stone": 2}, "any-2": {"any": 2}, "vp-3": {"vp": 3}, "vp-4": {"vp": 4}, "architect-2": {"architect": 2}, "merchant-2": {"merchant": 2}, "character-2": {"character": 2}, "contract-2": {"contract": 2}, "king-2": {"king": 2}, "joker-1": {"joker": 1}, "joker-2": {"joker": 2}, "boost-2": {"boost": 2}, "boost-3": {"boost": 3}, "recolour": {"recolour": true}, "repeat": {"repeat": "building"}}, "characters": {"mason-gold": {"action": "architect", "reward": {"gold": 3}}, "mason-food": {"action": "architect", "reward": {"food": 3}}, "mason-stone": {"action": "architect", "reward": {"stone": 2}}, "mason-goods": {"action": "architect", "reward": {"wool": 1, "iron": 1}}, "mason-any": {"action": "architect", "reward": {"any": 2}}, "mason-vp": {"action": "architect", "reward": {"vp": 4}}, "mason-king": {"action": "architect", "reward": {"king": 1}}, "mason-architect": {"action": "architect", "reward": {"architect": 2}}, "mason-merchant": {"action": "architect", "reward": {"merchant": 2}}, "trader-gold": {"action": "merchant", "reward": {"gold": 3}}, "trader-food": {"action": "merchant", "reward": {"food": 3}}, "trader-stone": {"action": "merchant", "reward": {"stone": 2}}, "trader-goods": {"action": "merchant", "reward": {"wool": 1, "iron": 1}}, "trader-any": {"action": "merchant", "reward": {"any": 2}}, "trader-vp": {"action": "merchant", "reward": {"vp": 4}}, "trader-king": {"action": "merchant", "reward": {"king": 1}}, "trader-architect": {"action": "merchant", "reward": {"architect": 2}}, "trader-merchant": {"action": "merchant", "reward": {"merchant": 2}}, "host-gold": {"action": "character", "reward": {"gold": 3}}, "host-food": {"action": "character", "reward": {"food": 3}}, "host-stone": {"action": "character", "reward": {"stone": 2}}, "host-goods": {"action": "character", "reward": {"wool": 1, "iron": 1}}, "host-any": {"action": "character", "reward": {"any": 2}}, "host-vp": {"action": "character", "reward": {"vp": 4}}, "host-king": {"action": "character", "reward": {"king": 1}}, "host-architect": {"action": "character", "reward": {"architect": 2}}, "host-merchant": {"action": "character", "reward": {"merchant": 2}}, "notary-gold": {"action": "contract", "reward": {"gold": 3}}, "notary-food": {"action": "contract", "reward": {"food": 3}}, "notary-stone": {"action": "contract", "reward": {"stone": 2}}, "notary-goods": {"action": "contract", "reward": {"wool": 1, "iron": 1}}, "notary-any": {"action": "contract", "reward": {"any": 2}}, "notary-vp": {"action": "contract", "reward": {"vp": 4}}, "notary-king": {"action": "contract", "reward": {"king": 1}}, "notary-architect": {"action": "contract", "reward": {"architect": 2}}, "notary-merchant": {"action": "contract", "reward": {"merchant": 2}}, "courtier-gold": {"action": "king", "reward": {"gold": 3}}, "courtier-food": {"action": "king", "reward": {"food": 3}}, "courtier-stone": {"action": "king", "reward": {"stone": 2}}, "courtier-goods": {"action": "king", "reward": {"wool": 1, "iron": 1}}, "courtier-any": {"action": "king", "reward": {"any": 2}}, "courtier-vp": {"action": "king", "reward": {"vp": 4}}, "courtier-king": {"action": "king", "reward": {"king": 1}}, "courtier-architect": {"action": "king", "reward": {"architect": 2}}, "courtier-merchant": {"action": "king", "reward": {"merchant": 2}}}}, "piles": {"source": "reconstructed", "contract_costs": [1, 2, 2, 3, 4], "bonus": {"tiles": ["lion", "lion", "eagle", "eagle", "lily", "lily", "tower", "tower", "ship", "ship", "stag", "stag", "w2", "i2", "w1-i1", "w3-i1", "w1-i3", "w2-i2", "gold-3", "gold-3", "food-3", "food-3", "wool-2", "iron-2", "stone-2", "any-2", "any-2", "vp-3", "vp-4", "architect-2", "architect-2", "merchant-2", "merchant-2", "character-2", "character-2", "contract-2", "contract-2", "king-2", "king-2", "joker-1", "joker-2", "boost-2", "boost-2", "boost-3", "recolour", "recolour", "repeat", "repeat"], "from_3": ["lion", "eagle", "lily"], "from_4": ["tower", "ship", "stag"]}, "contract": {"tiles": ["lion", "eagle", "lily", "tower", "ship", "stag", "w3", "i3", "w2-i1", "w1-i2", "w4", "i4", "w2-i2", "w2-i2", "w3-i2", "w2-i3", "w5", "i5", "w3-i3", "w3-i3", "w4-i2", "w2-i4", "w4-i3", "w3-i4", "w4-i4", "w5-i5"]}, "character": {"tiles": ["mason-gold", "mason-food", "mason-stone", "mason-goods", "mason-any", "mason-vp", "mason-king", "mason-architect", "mason-merchant", "trader-gold", "trader-food", "trader-stone", "trader-goods", "trader-any", "trader-vp", "trader-king", "trader-architect", "trader-merchant", "host-gold", "host-food", "host-stone", "host-goods", "host-any", "host-vp", "host-king", "host-architect", "host-merchant", "notary-gold", "notary-food", "notary-stone", "notary-goods", "notary-any", "notary-vp", "notary-king", "notary-architect", "notary-merchant", "courtier-gold", "courtier-food", "courtier-stone", "courtier-goods", "courtier-any", "courtier-vp", "courtier-king", "courtier-architect", "courtier-merchant"]}}}');
INSERT INTO "packs" VALUES('407c61bed2479beea4c8c2b0c965a2161768542fae14e58b004dac73fea49f2b','{"format": 1, "name": "generous", "start": {"source": "summary", "resources": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "gold": [1, 3, 5, 6]}, "dice": {"source": "public", "drawn": [8, 11, 14]}, "scoring": {"source": "public", "start": 25, "buildings": [0, 0, 0, 5, 10, 20, 30]}, "king": {"source": "reconstructed", "first_space": -5, "vp": [-8, -6, -4, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], "corruption": [0, 0, 1, 1, 2, 2]}, "player_board": {"source": "reconstructed", "warehouse": 4, "houses": 2, "pillars": 2, "contract_spaces": [{"vp": 0, "pillar": true}, {"vp": 1, "pillar": true}, {"vp": 2, "pillar": true}, {"vp": 3, "pillar": true}, {"vp": 4, "pillar": true}, {"vp": 5, "pillar": false}], "buildings": [{"rooms": 3, "food": 2, "reward": {"gold": 3}}, {"rooms": 2, "food": 3, "reward": {"any": 2}}, {"rooms": 2, "food": 3, "reward": {"jump": "merchant"}}, {"rooms": 1, "food": 4, "reward": {"jump": "architect"}}, {"rooms": 1, "food": 5, "reward": {"house": true}}, {"rooms": 0, "food": 5, "reward": {"repeat": "all"}}]}, "fairs": {"source": "public", "tiles": [{"counts": "houses", "vp": 2}, {"counts": "pillars", "vp": 2}, {"counts": "house-and-pillar", "vp": 6}, {"counts": "contracts", "vp": 3}, {"counts": "crests", "vp": 3}, {"counts": "cathedrals", "vp": 4}, {"counts": "contract-and-crest", "vp": 6}, {"counts": "contract-and-cathedral", "vp": 5}, {"counts": "upper-characters", "vp": 3}, {"counts": "buildings", "vp": 5}, {"counts": "king", "vp": 3}]}, "map": {"source": "reconstructed", "start": "tiletum", "fair_towns": ["london", "troyes", "frankfurt", "bordeaux", "lyon", "munchen", "verona", "venezia"], "cathedral_costs": [{"stone": 3, "vp": 4}, {"stone": 3, "vp": 4}, {"stone": 4, "vp": 6}, {"stone": 4, "vp": 6}, {"stone": 5, "vp": 8}, {"stone": 5, "vp": 8}, {"stone": 6, "vp": 10}, {"stone": 6, "vp": 10}, {"stone": 7, "vp": 12}], "roads": [["tiletum", "london"], ["tiletum", "antwerpen"], ["tiletum", "paris"], ["tiletum", "reims"], ["london", "rouen"], ["antwerpen", "koln"], ["koln", "frankfurt"], ["koln", "reims"], ["rouen", "paris"], ["rouen", "nantes"], ["paris", "orleans"], ["paris", "troyes"], ["reims", "troyes"], ["reims", "strasbourg"], ["frankfurt", "strasbourg"], ["frankfurt", "nurnberg"], ["nurnberg", "munchen"], ["strasbourg", "zurich"], ["troyes", "geneve"], ["troyes", "bourges"], ["orleans", "bourges"], ["orleans", "bordeaux"], ["orleans", "nantes"], ["nantes", "bordeaux"], ["bourges", "lyon"], ["bordeaux", "marseille"], ["lyon", "geneve"], ["lyon", "marseille"], ["geneve", "zurich"], ["geneve", "milano"], ["zurich", "munchen"], ["zurich", "milano"], ["munchen", "verona"], ["milano", "verona"], ["milano", "genova"], ["verona", "venezia"], ["verona", "firenze"], ["venezia", "firenze"], ["marseille", "genova"], ["genova", "firenze"]], "towns": {"tiletum": {"name": "Tiletum", "at": [36, 14]}, "london": {"name": "London", "at": [13, 7], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [3, 4], "cathedral": [3, 2]}, "antwerpen": {"name": "Antwerpen", "at": [51, 6], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "koln": {"name": "K\u00f6ln", "at": [64, 14], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 3, 4], "cathedral": [5, 3, 2]}, "rouen": {"name": "Rouen", "at": [15, 27], "tile": 2, "houses": [{"players": 3}], "pillars": [2, 2, 4], "cathedral": [4, 2, 1]}, "paris": {"name": "Paris", "at": [30, 35], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 2, 3], "cathedral": [3, 2, 1]}, "reims": {"name": "Reims", "at": [47, 29], "tile": 4, "houses": [{"players": 3}]}, "frankfurt": {"name": "Frankfurt", "at": [76, 27], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "nurnberg": {"name": "N\u00fcrnberg", "at": [92, 34], "tile": 2, "houses": [{"players": 2, "reward": {"gold": 2}}, {"players": 4}]}, "strasbourg": {"name": "Strasbourg", "at": [63, 40], "tile": 3, "houses": [{"players": 2}], "pillars": [2, 2, 4], "cathedral": [6, 5, 3]}, "troyes": {"name": "Troyes", "at": [44, 47], "tile": 2, "houses": [{"players": 2}, {"players": 4}]}, "orleans": {"name": "Orl\u00e9ans", "at": [21, 50], "tile": 3, "houses": [{"players": 3, "reward": {"food": 1}}]}, "nantes": {"name": "Nantes", "at": [6, 51], "tile": 2, "houses": [{"players": 2, "reward": {"food": 2}}]}, "bourges": {"name": "Bourges", "at": [32, 64], "tile": 4, "houses": [{"players": 4}], "pillars": [2, 3, 4], "cathedral": [6, 4, 3]}, "bordeaux": {"name": "Bordeaux", "at": [11, 78], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 3}]}, "lyon": {"name": "Lyon", "at": [43, 77], "tile": 2, "houses": [{"players": 2}, {"players": 3}], "pillars": [2, 3, 4], "cathedral": [6, 4, 2]}, "geneve": {"name": "Gen\u00e8ve", "at": [55, 62], "tile": 2, "houses": [{"players": 4, "reward": {"any": 1}}]}, "zurich": {"name": "Z\u00fcrich", "at": [71, 55], "tile": 3, "houses": [{"players": 2, "reward": {"any": 1}}]}, "munchen": {"name": "M\u00fcnchen", "at": [89, 50], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 4}]}, "milano": {"name": "Milano", "at": [66, 74], "tile": 4, "houses": [{"players": 2, "reward": {"vp": 2}}], "pillars": [2, 2, 4], "cathedral": [8, 7, 5]}, "verona": {"name": "Verona", "at": [81, 68], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "venezia": {"name": "Venezia", "at": [95, 76], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 5}}, {"players": 4, "reward": {"vp": 3}}]}, "marseille": {"name": "Marseille", "at": [42, 93], "tile": 2, "houses": [{"players": 3, "reward": {"gold": 3}}]}, "genova": {"name": "Genova", "at": [63, 91], "tile": 4, "houses": [{"players": 4, "reward": {"vp": 3}}]}, "firenze": {"name": "Firenze", "at": [83, 91], "tile": 3, "houses": [{"players": 3, "reward": {"vp": 4}}], "pillars": [2, 3], "cathedral": [9, 6]}}}, "tiles": {"source": "reconstructed", "crests": ["lion", "eagle", "lily", "tower", "ship", "stag"], "contracts": {"w2": {"cost": {"wool": 2}, "vp": 3}, "w1-i1": {"cost": {"wool": 1, "iron": 1}, "vp": 3}, "i2": {"cost": {"iron": 2}, "vp": 3}, "w3": {"cost": {"wool": 3}, "vp": 5}, "w2-i1": {"cost": {"wool": 2, "iron": 1}, "vp": 5}, "w1-i2": {"cost": {"wool": 1, "iron": 2}, "vp": 5}, "i3": {"cost": {"iron": 3}, "vp": 5}, "w4": {"cost": {"wool": 4}, "vp": 8}, "w3-i1": {"cost": {"wool": 3, "iron": 1}, "vp": 7}, "w2-i2": {"cost": {"wool": 2, "iron": 2}, "vp": 7}, "w1-i3": {"cost": {"wool": 1, "iron": 3}, "vp": 7}, "i4": {"cost": {"iron": 4}, "vp": 8}, "w5": {"cost": {"wool": 5}, "vp": 10}, "w3-i2": {"cost": {"wool": 3, "iron": 2}, "vp": 9}, "w2-i3": {"cost": {"wool": 2, "iron": 3}, "vp": 9}, "i5": {"cost": {"iron": 5}, "vp": 10}, "w4-i2": {"cost": {"wool": 4, "iron": 2}, "vp": 12}, "w3-i3": {"cost": {"wool": 3, "iron": 3}, "vp": 11}, "w2-i4": {"cost": {"wool": 2, "iron": 4}, "vp": 12}, "w4-i3": {"cost": {"wool": 4, "iron": 3}, "vp": 14}, "w3-i4": {"cost": {"wool": 3, "iron": 4}, "vp": 14}, "w4-i4": {"cost": {"wool": 4, "iron": 4}, "vp": 16}, "w5-i5": {"cost": {"wool": 5, "iron": 5}, "vp": 20}}, "helpers": {"gold-3": {"gold": 3}, "food-3": {"food": 3}, "wool-2": {"wool": 2}, "iron-2": {"iron": 2}, "stone-2": {"stone": 2}, "any-2": {"any": 2}, "vp-3": {"vp": 3}, "vp-4": {"vp": 4}, "architect-2": {"architect": 2}, "merchant-2": {"merchant": 2}, "character-2": {"character": 2}, "contract-2": {"contract": 2}, "king-2": {"king": 2}, "joker-1": {"joker": 1}, "joker-2": {"joker": 2}, "boost-2": {"boost": 2}, "boost-3": {"boost": 3}, "recolour": {"recolour": true}, "repeat": {"repeat": "building"}}, "characters": {"mason-gold": {"action": "architect", "reward": {"gold": 3}}, "mason-food": {"action": "architect", "reward": {"food": 3}}, "mason-stone": {"action": "architect", "reward": {"stone": 2}}, "mason-goods": {"action": "architect", "reward": {"wool": 1, "iron": 1}}, "mason-any": {"action": "architect", "reward": {"any": 2}}, "mason-vp": {"action": "architect", "reward": {"vp": 4}}, "mason-king": {"action": "architect", "reward": {"king": 1}}, "mason-architect": {"action": "architect", "reward": {"architect": 2}}, "mason-merchant": {"action": "architect", "reward": {"merchant": 2}}, "trader-gold": {"action": "merchant", "reward": {"gold": 3}}, "trader-food": {"action": "merchant", "reward": {"food": 3}}, "trader-stone": {"action": "merchant", "reward": {"stone": 2}}, "trader-goods": {"action": "merchant", "reward": {"wool": 1, "iron": 1}}, "trader-any": {"action": "merchant", "reward": {"any": 2}}, "trader-vp": {"action": "merchant", "reward": {"vp": 4}}, "trader-king": {"action": "merchant", "reward": {"king": 1}}, "trader-architect": {"action": "merchant", "reward": {"architect": 2}}, "trader-merchant": {"action": "merchant", "reward": {"merchant": 2}}, "host-gold": {"action": "character", "reward": {"gold": 3}}, "host-food": {"action": "character", "reward": {"food": 3}}, "host-stone": {"action": "character", "reward": {"stone": 2}}, "host-goods": {"action": "character", "reward": {"wool": 1, "iron": 1}}, "host-any": {"action": "character", "reward": {"any": 2}}, "host-vp": {"action": "character", "reward": {"vp": 4}}, "host-king": {"action": "character", "reward": {"king": 1}}, "host-architect": {"action": "character", "reward": {"architect": 2}}, "host-merchant": {"action": "character", "reward": {"merchant": 2}}, "notary-gold": {"action": "contract", "reward": {"gold": 3}}, "notary-food": {"action": "contract", "reward": {"food": 3}}, "notary-stone": {"action": "contract", "reward": {"stone": 2}}, "notary-goods": {"action": "contract", "reward": {"wool": 1, "iron": 1}}, "notary-any": {"action": "contract", "reward": {"any": 2}}, "notary-vp": {"action": "contract", "reward": {"vp": 4}}, "notary-king": {"action": "contract", "reward": {"king": 1}}, "notary-architect": {"action": "contract", "reward": {"architect": 2}}, "notary-merchant": {"action": "contract", "reward": {"merchant": 2}}, "courtier-gold": {"action": "king", "reward": {"gold": 3}}, "courtier-food": {"action": "king", "reward": {"food": 3}}, "courtier-stone": {"action": "king", "reward": {"stone": 2}}, "courtier-goods": {"action": "king", "reward": {"wool": 1, "iron": 1}}, "courtier-any": {"action": "king", "reward": {"any": 2}}, "courtier-vp": {"action": "king", "reward": {"vp": 4}}, "courtier-king": {"action": "king", "reward": {"king": 1}}, "courtier-architect": {"action": "king", "reward": {"architect": 2}}, "courtier-merchant": {"action": "king", "reward": {"merchant": 2}}}}, "piles": {"source": "reconstructed", "contract_costs": [1, 2, 2, 3, 4], "bonus": {"tiles": ["lion", "lion", "eagle", "eagle", "lily", "lily", "tower", "tower", "ship", "ship", "stag", "stag", "w2", "i2", "w1-i1", "w3-i1", "w1-i3", "w2-i2", "gold-3", "gold-3", "food-3", "food-3", "wool-2", "iron-2", "stone-2", "any-2", "any-2", "vp-3", "vp-4", "architect-2", "architect-2", "merchant-2", "merchant-2", "character-2", "character-2", "contract-2", "contract-2", "king-2", "king-2", "joker-1", "joker-2", "boost-2", "boost-2", "boost-3", "recolour", "recolour", "repeat", "repeat"], "from_3": ["lion", "eagle", "lily"], "from_4": ["tower", "ship", "stag"]}, "contract": {"tiles": ["lion", "eagle", "lily", "tower", "ship", "stag", "w3", "i3", "w2-i1", "w1-i2", "w4", "i4", "w2-i2", "w2-i2", "w3-i2", "w2-i3", "w5", "i5", "w3-i3", "w3-i3", "w4-i2", "w2-i4", "w4-i3", "w3-i4", "w4-i4", "w5-i5"]}, "character": {"tiles": ["mason-gold", "mason-food", "mason-stone", "mason-goods", "mason-any", "mason-vp", "mason-king", "mason-architect", "mason-merchant", "trader-gold", "trader-food", "trader-stone", "trader-goods", "trader-any", "trader-vp", "trader-king", "trader-architect", "trader-merchant", "host-gold", "host-food", "host-stone", "host-goods", "host-any", "host-vp", "host-king", "host-architect", "host-merchant", "notary-gold", "notary-food", "notary-stone", "notary-goods", "notary-any", "notary-vp", "notary-king", "notary-architect", "notary-merchant", "courtier-gold", "courtier-food", "courtier-stone", "courtier-goods", "courtier-any", "courtier-vp", "courtier-king", "courtier-architect", "courtier-merchant"]}}}');
INSERT INTO "packs" VALUES('db2e8f4f5f3cced1e4bbcba4bd308b00a4d51e899b14084e0db5acc595215211','{"format": 2, "name": "standard", "start": {"source": "summary", "resources": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "gold": [1, 3, 5, 6]}, "dice": {"source": "public", "drawn": [8, 11, 14]}, "scoring": {"source": "public", "start": 10, "even_start": [[0, 6], [0, 7, 13], [0, 3, 7, 14]], "buildings": [0, 0, 0, 5, 10, 20, 30]}, "king": {"source": "mixed", "first_space": -5, "vp": [-8, -6, -4, -2, -1, 0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15], "corruption": [0, 0, 1, 1, 2, 2], "last_vp": 4}, "player_board": {"source": "mixed", "warehouse": 4, "houses": 2, "pillars": 2, "contract_spaces": [{"vp": 0, "pillar": true}, {"vp": 1, "pillar": true}, {"vp": 2, "pillar": true}, {"vp": 3, "pillar": true}, {"vp": 4, "pillar": true}, {"vp": 5, "pillar": false}], "buildings": [{"rooms": 3, "food": 6, "reward": {"house": true}}, {"rooms": 2, "food": 6, "reward": {"pillar": true}}, {"rooms": 2, "food": 5, "reward": {"jump": "merchant"}}, {"rooms": 1, "food": 4, "reward": {"jump": "architect"}}, {"rooms": 1, "food": 3, "reward": {"any": 2}}, {"rooms": 0, "food": 2, "reward": {"vp": 5}}]}, "fairs": {"source": "mixed", "bonus": [0, 0, 0, 0], "tiles": [{"counts": "houses", "vp": 2}, {"counts": "pillars", "vp": 2}, {"counts": "house-and-pillar", "vp": 6}, {"counts": "contracts", "vp": 3}, {"counts": "crests", "vp": 3}, {"counts": "cathedrals", "vp": 4}, {"counts": "contract-and-crest", "vp": 6}, {"counts": "contract-and-cathedral", "vp": 5}, {"counts": "upper-characters", "vp": 3}, {"counts": "buildings", "vp": 5}, {"counts": "king", "vp": 3}]}, "map": {"source": "mixed", "start": "tiletum", "fair_towns": ["london", "hamburg", "leipzig", "frankfurt", "troyes", "toulouse", "verona", "venezia"], "cathedral_costs": [{"stone": 3, "vp": 4}, {"stone": 3, "vp": 4}, {"stone": 4, "vp": 6}, {"stone": 4, "vp": 6}, {"stone": 5, "vp": 8}, {"stone": 5, "vp": 8}, {"stone": 6, "vp": 10}, {"stone": 7, "vp": 12}, {"closed": true}], "roads": [["london", "london-brugge"], ["london-brugge", "brugge"], ["antwerpen", "antwerpen-hamburg"], ["antwerpen-hamburg", "hamburg"], ["paris", "paris-bordeaux"], ["paris-bordeaux", "bordeaux"], ["strasbourg", "strasbourg-milano"], ["strasbourg-milano", "milano"], ["nurnberg", "nurnberg-verona"], ["nurnberg-verona", "verona"], ["arles", "arles-genova"], ["arles-genova", "genova"], ["tiletum", "paris"], ["tiletum", "brugge"], ["tiletum", "antwerpen"], ["tiletum", "troyes"], ["brugge", "antwerpen"], ["antwerpen", "koln"], ["hamburg", "leipzig"], ["koln", "frankfurt"], ["koln", "strasbourg"], ["frankfurt", "leipzig"], ["frankfurt", "nurnberg"], ["frankfurt", "strasbourg"], ["leipzig", "praha"], ["nurnberg", "praha"], ["praha", "wien"], ["wien", "venezia"], ["paris", "troyes"], ["troyes", "strasbourg"], ["troyes", "lyon"], ["bordeaux", "toulouse"], ["toulouse", "arles"], ["lyon", "arles"], ["milano", "genova"], ["milano", "verona"], ["verona", "venezia"], ["verona", "firenze"], ["genova", "firenze"]], "towns": {"tiletum": {"name": "Tiletum", "at": [30, 26]}, "london": {"name": {"en": "London", "es": "Londres"}, "at": [7, 12], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}, {"players": 4}], "pillars": [2, 3], "cathedral": [4, 2]}, "brugge": {"name": {"en": "Brugge", "es": "Brujas"}, "at": [28, 7], "tile": 3, "houses": [{"players": 2}, {"players": 4}]}, "antwerpen": {"name": {"en": "Antwerpen", "es": "Amberes"}, "at": [44, 11], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "hamburg": {"name": {"en": "Hamburg", "es": "Hamburgo"}, "at": [68, 6], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}, {"players": 3, "reward": {"vp": 2}}]}, "koln": {"name": {"en": "K\u00f6ln", "es": "Colonia"}, "at": [51, 28], "tile": 3, "houses": [{"players": 3}], "pillars": [2, 3, 4], "cathedral": [4, 2, 1]}, "leipzig": {"name": "Leipzig", "at": [81, 19], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 4, "reward": {"vp": 1}}]}, "frankfurt": {"name": {"en": "Frankfurt", "es": "Fr\u00e1ncfort"}, "at": [65, 31], "tile": 2, "houses": [{"players": 2}, {"players": 3}]}, "praha": {"name": {"en": "Praha", "es": "Praga"}, "at": [93, 33], "tile": 4, "houses": [{"players": 3, "reward": {"vp": 3}}], "pillars": [2, 2, 4], "cathedral": [8, 6, 4]}, "nurnberg": {"name": {"en": "N\u00fcrnberg", "es": "N\u00faremberg"}, "at": [78, 44], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}, {"players": 4}]}, "wien": {"name": {"en": "Wien", "es": "Viena"}, "at": [93, 55], "tile": 3, "houses": [{"players": 2, "reward": {"vp": 4}}], "pillars": [2, 3, 4], "cathedral": [9, 7, 5]}, "paris": {"name": {"en": "Paris", "es": "Par\u00eds"}, "at": [19, 44], "tile": 2, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 2, 3], "cathedral": [3, 2, 1]}, "troyes": {"name": "Troyes", "at": [36, 49], "tile": 3, "houses": [{"players": 2}, {"players": 3}]}, "strasbourg": {"name": {"en": "Strasbourg", "es": "Estrasburgo"}, "at": [54, 49], "tile": 2, "houses": [{"players": 2}, {"players": 3, "reward": {"repeat": "building"}}]}, "bordeaux": {"name": {"en": "Bordeaux", "es": "Burdeos"}, "at": [8, 73], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 2}}], "pillars": [2, 4], "cathedral": [5, 3]}, "toulouse": {"name": "Toulouse", "at": [20, 91], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "lyon": {"name": "Lyon", "at": [34, 70], "tile": 4, "houses": [{"players": 2}, {"players": 4}], "pillars": [2, 3, 4], "cathedral": [5, 3, 1]}, "arles": {"name": {"en": "Arles", "es": "Arl\u00e9s"}, "at": [37, 91], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}]}, "milano": {"name": {"en": "Milano", "es": "Mil\u00e1n"}, "at": [56, 73], "tile": 3, "houses": [{"players": 3, "reward": {"vp": 2}}], "pillars": [2, 2, 4], "cathedral": [7, 5, 3]}, "genova": {"name": {"en": "Genova", "es": "G\u00e9nova"}, "at": [59, 92], "tile": 2, "houses": [{"players": 2, "reward": {"repeat": "building"}}, {"players": 4, "reward": {"vp": 2}}]}, "verona": {"name": "Verona", "at": [73, 72], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 3}}, {"players": 3, "reward": {"vp": 1}}]}, "venezia": {"name": {"en": "Venezia", "es": "Venecia"}, "at": [90, 76], "tile": 2, "houses": [{"players": 2, "reward": {"vp": 5}}, {"players": 4, "reward": {"vp": 3}}]}, "firenze": {"name": {"en": "Firenze", "es": "Florencia"}, "at": [77, 92], "tile": 4, "houses": [{"players": 3, "reward": {"vp": 4}}], "pillars": [2, 3, 4], "cathedral": [9, 7, 5]}, "london-brugge": {"road": true, "at": [18, 11]}, "antwerpen-hamburg": {"road": true, "at": [56, 9]}, "paris-bordeaux": {"road": true, "at": [13, 59]}, "strasbourg-milano": {"road": true, "at": [54, 62]}, "nurnberg-verona": {"road": true, "at": [76, 59]}, "arles-genova": {"road": true, "at": [48, 89]}}}, "tiles": {"source": "mixed", "crests": ["lion", "eagle", "lily", "tower", "ship", "stag"], "contracts": {"s1": {"cost": {"same": 1}, "vp": 1}, "s3": {"cost": {"same": 3}, "vp": 3}, "s5": {"cost": {"same": 5}, "vp": 6}, "s7": {"cost": {"same": 7}, "vp": 10}, "s8": {"cost": {"same": 8}, "vp": 13}, "w2": {"cost": {"wool": 2}, "vp": 2}, "w3": {"cost": {"wool": 3}, "vp": 4}, "w5": {"cost": {"wool": 5}, "vp": 7, "reward": {"merchant_steps": 1}}, "w7": {"cost": {"wool": 7}, "vp": 11, "reward": {"merchant_steps": 1}}, "w9": {"cost": {"wool": 9}, "vp": 17}, "i2": {"cost": {"iron": 2}, "vp": 2}, "i3": {"cost": {"iron": 3}, "vp": 4}, "i5": {"cost": {"iron": 5}, "vp": 7, "reward": {"king": 1}}, "i7": {"cost": {"iron": 7}, "vp": 11, "reward": {"king": 1}}, "i9": {"cost": {"iron": 9}, "vp": 17}, "s2-w2": {"cost": {"same": 2, "wool": 2}, "vp": 5}, "s3-w3": {"cost": {"same": 3, "wool": 3}, "vp": 8}, "s2-i2": {"cost": {"same": 2, "iron": 2}, "vp": 5}, "s3-i3": {"cost": {"same": 3, "iron": 3}, "vp": 8}, "w1-i1": {"cost": {"wool": 1, "iron": 1}, "vp": 2}, "w2-i2": {"cost": {"wool": 2, "iron": 2}, "vp": 6}, "w3-i3": {"cost": {"wool": 3, "iron": 3}, "vp": 9, "reward": {"character": 1}}, "w4-i4": {"cost": {"wool": 4, "iron": 4}, "vp": 12}, "w5-i5": {"cost": {"wool": 5, "iron": 5}, "vp": 16, "reward": {"character": 1}}}, "helpers": {"gold-3": {"gold": 3}, "gold-4": {"gold": 4}, "vp-3": {"vp": 3}, "vp-4": {"vp": 4}, "gold-vp": {"gold": 2, "vp": 2}, "any-2": {"any": 2}, "any-3": {"any": 3}, "goods": {"food": 1, "wool": 1, "stone": 1, "iron": 1}, "architect-2": {"architect": 2}, "architect-3": {"architect": 3}, "merchant-2": {"merchant": 2}, "merchant-3": {"merchant": 3}, "character-2": {"character": 2}, "character-3": {"character": 3}, "contract-2": {"contract": 2}, "contract-3": {"contract": 3}, "king-2": {"king": 2}, "king-3": {"king": 3}, "joker-1": {"joker": 1}, "boost-1": {"boost": 1}, "boost-2": {"boost": 2}, "boost-3": {"boost": 3}, "recolour": {"recolour": true}, "repeat": {"repeat": "building"}}, "characters": {"mason-step": {"action": "architect", "reward": {"architect_steps": 1}}, "mason-steps": {"action": "architect", "reward": {"architect_steps": 2}}, "mason-pillar": {"action": "architect", "reward": {"architect_pillar": 1}}, "mason-step-pillar": {"action": "architect", "reward": {"architect_steps": 1, "architect_pillar": 1}}, "mason-both": {"action": "architect", "reward": {"architect_steps": 1, "merchant_steps": 1}}, "mason-stone-1": {"action": "architect", "reward": {"stone": 1}}, "mason-stone-2": {"action": "architect", "reward": {"stone": 2}}, "trader-step": {"action": "merchant", "reward": {"merchant_steps": 1}}, "trader-steps": {"action": "merchant", "reward": {"merchant_steps": 2}}, "trader-house": {"action": "merchant", "reward": {"merchant_house": 1}}, "trader-step-house": {"action": "merchant", "reward": {"merchant_steps": 1, "merchant_house": 1}}, "trader-both": {"action": "merchant", "reward": {"architect_steps": 1, "merchant_steps": 1}}, "trader-gold-2": {"action": "merchant", "reward": {"gold": 2}}, "trader-gold-3": {"action": "merchant", "reward": {"gold": 3}}, "host-character-1": {"action": "character", "reward": {"character": 1}}, "host-character-2": {"action": "character", "reward": {"character": 2}}, "host-food-1": {"action": "character", "reward": {"food": 1}}, "host-food-2": {"action": "character", "reward": {"food": 2}}, "notary-contract-1": {"action": "contract", "reward": {"contract": 1, "any": 1}}, "notary-contract-2": {"action": "contract", "reward": {"contract": 2, "any": 1}}, "notary-contract-3": {"action": "contract", "reward": {"contract": 3}}, "notary-wool-1": {"action": "contract", "reward": {"wool": 1}}, "notary-wool-2": {"action": "contract", "reward": {"wool": 2}}, "notary-iron-1": {"action": "contract", "reward": {"iron": 1}}, "notary-iron-2": {"action": "contract", "reward": {"iron": 2}}, "notary-gold-wool": {"action": "contract", "reward": {"gold": 1, "wool": 1}}, "notary-gold-iron": {"action": "contract", "reward": {"gold": 1, "iron": 1}}, "courtier-king-1": {"action": "king", "reward": {"king": 1}}, "courtier-king-2": {"action": "king", "reward": {"king": 2}}, "courtier-vp-2": {"action": "king", "reward": {"vp": 2}}, "courtier-vp-3": {"action": "king", "reward": {"vp": 3}}}}, "piles": {"source": "reconstructed", "contract_costs": [1, 2, 2, 3, 4], "bonus": {"tiles": ["lion", "lion", "eagle", "eagle", "lily", "lily", "tower", "tower", "ship", "ship", "stag", "stag", "s1", "s3", "w2", "i2", "w3", "i3", "w1-i1", "gold-3", "gold-4", "vp-3", "vp-4", "gold-vp", "gold-vp", "any-2", "any-2", "any-3", "goods", "architect-2", "architect-3", "merchant-2", "merchant-3", "character-2", "character-3", "contract-2", "contract-3", "king-2", "king-3", "joker-1", "joker-1", "boost-1", "boost-2", "boost-3", "recolour", "recolour", "repeat", "repeat"], "from_3": ["lion", "eagle", "lily"], "from_4": ["tower", "ship", "stag"]}, "contract": {"tiles": ["lion", "eagle", "lily", "tower", "ship", "stag", "s3", "s5", "s7", "s8", "w3", "i3", "w5", "i5", "w7", "i7", "w9", "i9", "s2-w2", "s2-i2", "s3-w3", "s3-i3", "w2-i2", "w3-i3", "w4-i4", "w5-i5"]}, "character": {"tiles": ["mason-step", "mason-steps", "mason-pillar", "mason-step-pillar", "mason-both", "mason-stone-1", "mason-stone-1", "mason-stone-2", "mason-stone-2", "trader-step", "trader-steps", "trader-steps", "trader-house", "trader-step-house", "trader-both", "trader-gold-2", "trader-gold-2", "trader-gold-3", "host-character-1", "host-character-1", "host-character-1", "host-character-2", "host-food-1", "host-food-1", "host-food-2", "host-food-2", "host-food-2", "notary-contract-1", "notary-contract-2", "notary-contract-3", "notary-wool-1", "notary-wool-2", "notary-iron-1", "notary-iron-2", "notary-gold-wool", "notary-gold-iron", "courtier-king-1", "courtier-king-1", "courtier-king-1", "courtier-king-2", "courtier-king-2", "courtier-vp-2", "courtier-vp-2", "courtier-vp-3", "courtier-vp-3"]}}}');
CREATE TABLE rated_games (
	player TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	rivals TEXT NOT NULL, 
	PRIMARY KEY (player, table_id)
);
INSERT INTO "rated_games" VALUES('7683d64862eb32f81904a4585afa2d86b25a9244748e358647ac8903b4afe7ab','ztxrmlbqss2emrsa',1.798552455655750513e+09,'[[1100.0, 350.0, true]]');
INSERT INTO "rated_games" VALUES('c91a4e1ec00b3d8fd2d036fad49a652cff739d60c9d10a560e05c429acaa4cdb','ztxrmlbqss2emrsa',1.798552455655750513e+09,'[[1100.0, 350.0, false]]');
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
INSERT INTO "tables" VALUES('qc6m7bwwsllmdmfs','bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1',1,1,0,'9c79375c781aabc16735c19f263dec2974c8fe6e1d8056b92dde183ef46b6c43','6bd5e4b859bcd5e9411cfca66c687c963768a8caab1376cd2856394d9cf2c0fe','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79855245202042865752e+09,81,'over','[{"colour": "red", "name": "\u00cd\u00f1igo", "token_hash": "9c79375c781aabc16735c19f263dec2974c8fe6e1d8056b92dde183ef46b6c43"}, {"colour": "blue", "bot": "random"}]','{"to_move": null, "round": 4, "scores": [40, 61], "winner": 1, "ranking": [1, 0], "sources": [{"start": 10, "contracts": 24, "cathedrals": 0, "rewards": 4, "king": -9, "fairs": 0, "map": 0, "buildings": 0, "resources": 11}, {"start": 10, "contracts": 25, "cathedrals": 0, "rewards": 0, "king": 19, "fairs": 0, "map": 0, "buildings": 0, "resources": 7}]}',1.79855245340468454366e+09,'{"rules": 1, "players": 2, "seed": "18446744073709551615", "wrap_steps": 2}',NULL,NULL,NULL,1.79855245332608079905e+09,74,0,'',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('qg3pzofefkdsogvl','407c61bed2479beea4c8c2b0c965a2161768542fae14e58b004dac73fea49f2b',1,0,0,'79058b340ae1959594fe49a3f4ba2864be133bb8993be27c16886eaf8940d054','e3ceb5d8c2e36adb26a165f5729bfa25f238374ebaeed5ce65916bb8322b0420','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79855245347403335572e+09,6,'playing','[{"colour": "red", "name": "Uno", "token_hash": "79058b340ae1959594fe49a3f4ba2864be133bb8993be27c16886eaf8940d054"}, {"colour": "blue", "name": "Dos", "token_hash": "79058b340ae1959594fe49a3f4ba2864be133bb8993be27c16886eaf8940d054"}, {"colour": "green", "name": "Tres", "bot": "random", "former": ["79058b340ae1959594fe49a3f4ba2864be133bb8993be27c16886eaf8940d054"]}]','{"to_move": 0, "round": 1, "scores": [25, 25, 25], "winner": null}',1.79855245356828212736e+09,'{"rules": 1, "players": 3, "seed": "7", "wrap_steps": 1}',NULL,NULL,NULL,1.79855245351335072518e+09,3,0,'79058b340ae1959594fe49a3f4ba2864be133bb8993be27c16886eaf8940d054',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('nxzujsny7fpmexnb','bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1',1,0,1,'2e3b0229ac97dd9bb72c5af532fb7c466ad28ac78e575b2b891e0c85cdc6a107','43bdadbee90641ab70eb48b187257ee61f1376ba742a2eac0cbe2368a346af9f','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79855245357573938365e+09,1,'waiting','[{"colour": "red", "name": "Uno", "token_hash": "2e3b0229ac97dd9bb72c5af532fb7c466ad28ac78e575b2b891e0c85cdc6a107"}, {"colour": "blue"}]','{}',1.79855245358656930928e+09,'{"rules": 1, "players": 2, "seed": "15904638304172752074", "wrap_steps": 2}',NULL,NULL,NULL,1.79855245357574129111e+09,0,0,'',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('whotwykocugwl6oz','bcbe9e2992295f4c187df350a206069f9d5e3e57b84769ab219a71ffa8a3c3d1',0,0,1,'be650cca0c38b1fc5b87b3e599d2294e4a3d1e7358705cd551f1a0d64e312914','40bd6ac205d61bd9f3cd11909c7f134abe29368ce5d6d47a71c7d263d1774251','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1798552453.60154,4,'closed','[{"colour": "red", "name": "Uno", "token_hash": "be650cca0c38b1fc5b87b3e599d2294e4a3d1e7358705cd551f1a0d64e312914"}, {"colour": "blue", "name": "Dos", "token_hash": "33c53097277637c08f889cad47ee7f0c8887796f5201b6b0851b5b01a017d63e", "former": ["1f2041317371b1fbe6c372d855212147c489f23c882f42eaa9a9cd30709901ce"]}]','{"to_move": null, "round": 1, "scores": [10, 10], "winner": null}',1.79855245362958812713e+09,'{"rules": 1, "players": 2, "seed": "11607154861333260342", "wrap_steps": 2}',NULL,NULL,NULL,1.79855245362566971783e+09,3,0,'be650cca0c38b1fc5b87b3e599d2294e4a3d1e7358705cd551f1a0d64e312914',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('g36dojgjlxcpeyn7','db2e8f4f5f3cced1e4bbcba4bd308b00a4d51e899b14084e0db5acc595215211',1,0,0,'3d63358b67850226061f832e56e5e1b5d78ba6b9403178dd0979305a7d8c300d','5917e2a9f708b44b4b463b685a041f4de9f71ca55f9af8f3da64bfddec8266b2','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79855245363981366153e+09,7,'playing','[{"colour": "red", "name": "Uno", "token_hash": "3d63358b67850226061f832e56e5e1b5d78ba6b9403178dd0979305a7d8c300d"}, {"colour": "blue", "name": "Dos", "token_hash": "3d63358b67850226061f832e56e5e1b5d78ba6b9403178dd0979305a7d8c300d"}]','{"to_move": 1, "round": 1, "scores": [10, 16], "winner": null}',1798552453.73308,'{"rules": 2, "players": 2, "seed": "7", "wrap_steps": 2, "even_start": true}',NULL,NULL,NULL,1.79855245368447852136e+09,4,0,'',0,0,'{}',NULL,0);
INSERT INTO "tables" VALUES('ztxrmlbqss2emrsa','db2e8f4f5f3cced1e4bbcba4bd308b00a4d51e899b14084e0db5acc595215211',0,0,1,'0c64828838c644179a91584bfc9042dbc1fd2c339b3cce48d3b31156d0fe7753','83733f26e8c6418b1d0d8e0cc7d5db98a1957cb13159120180bdef74139fe8d3','d0165df9b8792fe6699237493e868105655892a59951e2c80dbe3c86ef49f28f',1.79855245374394059182e+09,151,'over','[{"colour": "red", "name": "Uno", "token_hash": "0c64828838c644179a91584bfc9042dbc1fd2c339b3cce48d3b31156d0fe7753"}, {"colour": "blue", "name": "Dos", "token_hash": "0ecc827050d9c1024eb3be97b7ddcc27123d516b8fd0b87b6b05b0b9e21c7334"}]','{"to_move": null, "round": 4, "scores": [49, 46], "winner": 0, "ranking": [0, 1], "sources": [{"start": 10, "contracts": 10, "cathedrals": 0, "rewards": 4, "king": 12, "fairs": 3, "map": 0, "buildings": 0, "resources": 10}, {"start": 10, "contracts": 0, "cathedrals": 0, "rewards": 5, "king": 20, "fairs": 0, "map": 0, "buildings": 0, "resources": 11}]}',1.798552455655750513e+09,'{"rules": 2, "players": 2, "seed": "15975642088513589426", "wrap_steps": 2, "even_start": false}',NULL,'Jueves',3600,1.7985524555432202816e+09,140,0,'',2,1,'{}','gz7zombu67snuln7',1);
INSERT INTO "tables" VALUES('gz7zombu67snuln7','db2e8f4f5f3cced1e4bbcba4bd308b00a4d51e899b14084e0db5acc595215211',0,0,1,'0c64828838c644179a91584bfc9042dbc1fd2c339b3cce48d3b31156d0fe7753','83733f26e8c6418b1d0d8e0cc7d5db98a1957cb13159120180bdef74139fe8d3',NULL,1.7985524556680524349e+09,2,'waiting','[{"colour": "red", "name": "Uno", "token_hash": "8f15cd139d4acc47a5a2660c377cb3bfe6a248ccb175d127c38d10318cb02233", "kept": true}, {"colour": "blue", "name": "Dos", "kept": true}]','{}',1.79855245568096399309e+09,'{"rules": 2, "players": 2, "seed": "6151011823255445305", "wrap_steps": 2, "even_start": false}',NULL,'Jueves',3600,1.79855245568096399309e+09,0,0,'',0,0,'{}',NULL,1);
CREATE INDEX tables_by_owner ON tables (owner_hash, updated);
CREATE INDEX jobs_by_due ON jobs (kind, due);
CREATE INDEX tables_by_rematch ON tables (rematch);
CREATE INDEX holdings_by_table ON holdings (table_id);
CREATE INDEX subscriptions_by_player ON subscriptions (player);
COMMIT;
