"""What the catalogue's names and lyrics are put together from."""

from mobilegym.kit import T, Text


def _pairs(zh: str, en: str) -> tuple[Text, ...]:
    return tuple(map(T, zh.split("|"), en.split("|")))


GENRES = _pairs(
    "流行|摇滚|民谣|嘻哈|电子|爵士|独立|节奏蓝调|乡村|朋克|灵魂乐|舞曲",
    "Pop|Rock|Folk|Hip-Hop|Electronic|Jazz|Indie|R&B|Country|Punk|Soul|Dance",
)
BAND_STARTS = _pairs(
    "丝绒|霓虹|琥珀|薄荷|青铜|极地|珊瑚|靛蓝|丹砂|月面|翡翠|石墨",
    "Velvet|Neon|Amber|Mint|Copper|Polar|Coral|Indigo|Scarlet|Lunar|Jade|Slate",
)
BAND_ENDS = _pairs(
    "水獭|飞蛾|苍鹭|邮差|水手|裁缝|野牛|园丁", "Otters|Moths|Herons|Postmen|Sailors|Tailors|Bison|Gardeners"
)
ALBUM_STARTS = _pairs(
    "岛屿|屋顶|沙漠|河谷|厨房|地铁|高原|郊区|海峡|阁楼|果园|冰川|码头|山洞|草原|车库|峡湾|集市",
    "Island|Rooftop|Desert|Valley|Kitchen|Subway|Highland|Suburb|Channel|Attic|Orchard|Glacier|Dockside|Cavern|Prairie"
    "|Garage|Fjord|Market",
)
ALBUM_ENDS = _pairs(
    "日记|速写|寓言|地图|假期|电台|手册|传说|标本|剧场|年鉴|物理|仪式|档案|漫游|通信",
    "Diaries|Sketches|Fables|Atlas|Holiday|Radio|Manual|Legends|Samples|Theatre|Almanac|Physics|Rituals|Archive"
    "|Rambles|Signals",
)
SONG_STARTS = _pairs(
    "午夜|夏日|冬日|清晨|金色|蓝色|无声|遥远|最后的|最初的|纸做的|玻璃|雨中|雪后|南方|北方|孤单|温柔|失落的|秘密|破碎的|借来的|星期天|十月"
    "|四月|银色|燃烧的|沉睡的|漂流的|褪色的|小小|无尽|透明|倒转的|旧日|明日|慢速|狂野|甜蜜|苦涩|空白|发光的|雾中|海边|异乡|隔壁的|幸运|微醺",
    "Midnight|Summer|Winter|Morning|Golden|Blue|Silent|Distant|Last|First|Paper|Glass|Rainy|Snowy|Southern|Northern"
    "|Lonely|Gentle|Lost|Secret|Broken|Borrowed|Sunday|October|April|Silver|Burning|Sleeping|Drifting|Faded|Little"
    "|Endless|Clear|Backward|Bygone|Future|Slow|Wild|Sweet|Bitter|Empty|Glowing|Foggy|Seaside|Foreign|Nearby|Lucky|Tipsy",
)
SONG_ENDS = _pairs(
    "列车|灯塔|情书|烟火|街道|月亮|风筝|车站|花园|回声|潮汐|窗口|雨伞|钟摆|舞步|港口|彗星|公路|镜子|气球|森林|河流|影子|约定"
    "|口哨|罗盘|单车|旅馆|钢琴|云朵|灯笼|桥梁|羽毛|海浪|心跳|照片|橘子|季风|渡轮|阳台|极光|磁带|迷宫|火柴|车票|秋千|外套|鲸鱼",
    "Train|Beacon|Letter|Sparks|Street|Moon|Kite|Station|Garden|Echo|Tide|Window|Umbrella|Pendulum|Waltz|Harbour|Comet"
    "|Highway|Mirror|Balloon|Forest|River|Shadow|Promise|Whistle|Compass|Bicycle|Motel|Piano|Cloud|Lantern|Bridge"
    "|Feather|Wave|Pulse|Photo|Orange|Monsoon|Ferry|Balcony|Aurora|Cassette|Maze|Match|Ticket|Swing|Coat|Whale",
)
MAKERS = _pairs(
    "闻知夏|骆星野|祁晚舟|岑一禾|商雨眠|池亦川|阮青梧|柏南乔|邵听澜|路初白|殷见山|甄小满|简云深|佟若谷|蔺秋声|霍予安",
    "Mara Quill|Theo Varn|Ines Pardoe|Callum Rusk|Nadia Fenn|Owen Tarrow|Priya Holm|Jonas Wren|Edith Sable|Remy Dask"
    "|Tessa Brume|Hugo Marsh|Freya Nolt|Anton Reeve|Suki Dray|Marco Venn",
)
CITIES = _pairs(
    "上海|台北|新加坡|伦敦|悉尼|柏林|多伦多|首尔|成都|东京",
    "Shanghai|Taipei|Singapore|London|Sydney|Berlin|Toronto|Seoul|Chengdu|Tokyo",
)
LINES = _pairs(
    "我把钥匙留在了门口|路灯数着我们的脚步|茶凉了你还没有开口|风把地址吹得很远|口袋里只剩一枚硬币|楼下的猫替我守夜|我们绕了远路回家"
    "|天亮以前别看时间|你的名字写在水汽上|收音机又唱到那一句|行李比想念轻一些|屋檐接住了整场雨|我学会了慢慢告别|地图折痕里有个夏天"
    "|谁在对岸点了一盏灯|鞋底还沾着去年的沙",
    "I left the key beside the door|The street lamps count our steps|The tea went cold before you spoke"
    "|The wind took your address away|One coin is all my pocket holds|The cat downstairs keeps watch for me"
    "|We took the longer road back home|Leave the clock alone till dawn|Your name is written in the steam"
    "|The radio has reached that part|My bags weigh less than missing you|The gutters caught the whole night's rain"
    "|I learned to take my leave by inches|A summer hides inside the map|Who lit a lamp across the bay"
    "|My shoes still carry last year's sand",
)
PLAYLISTS = _pairs(
    "通勤路上|夜跑|周末做饭|专心工作|睡前|自驾游|下雨天|健身房|洗澡歌单|午后咖啡",
    "Commute|Night Run|Weekend Cooking|Deep Work|Bedtime|Road Trip|Wet Weather|Gym|Shower Songs|Coffee Break",
)
