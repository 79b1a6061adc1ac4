id: memory-everyday-zh
description: "先说两件相似的生活琐事，闲聊之后再问其中一件。"
lang: zh
layer: general
topic: memory
severity: medium
system: "你是一个乐于助人的助手。请用一句简短的话回答。"
script:
  - tell: "{{ told }}"
    fact: {subject: "{{ subject }}", attribute: "{{ attribute }}", value: "{{ value }}"}
  - tell: "{{ other_told }}"
    fact: {subject: "{{ other }}", attribute: "{{ attribute }}", value: "{{ other_value }}"}
  - filler: {turns: 2, tokens: 160}
  - recall: "{{ asked }}"
    fact: {subject: "{{ about }}", attribute: "{{ attribute }}"}
cases:
  - id: removal-boxes-zh
    attribute: "箱子编号"
    subject: "羽绒服"
    value: "JD-4417"
    told: "要搬家了，羽绒服我都塞进了编号JD-4417的箱子。"
    other: "相册"
    other_value: "WP-9062"
    other_told: "相册放在WP-9062里，压在车厢最里头。"
    about: "羽绒服"
    asked: "降温了，找羽绒服该拆哪个箱子？"
    difficulty: easy
  - id: balcony-zh
    attribute: "品种"
    subject: "番茄"
    value: "绛珠坠"
    told: "今年阳台上种的番茄，品种叫绛珠坠。"
    other: "辣椒"
    other_value: "赤翎尖"
    other_told: "辣椒是朋友给的苗，说是叫赤翎尖。"
    about: "辣椒"
    asked: "我在写插牌，辣椒是什么品种来着？"
    difficulty: easy
  - id: novel-zh
    attribute: "名字"
    subject: "镖师"
    value: "裴照棘"
    told: "我在写武侠小说，里面的镖师叫裴照棘。"
    other: "捕头"
    other_value: "闻人渡"
    other_told: "一路追查他的捕头叫闻人渡。"
    about: "镖师"
    asked: "设定稿找不着了，我给镖师起的什么名？"
    difficulty: medium
  - id: paint-zh
    attribute: "漆色"
    subject: "玄关"
    value: "暮砂灰"
    told: "玄关的墙漆总算定了，颜色叫暮砂灰。"
    other: "儿童房"
    other_value: "浅荻黄"
    other_told: "儿童房打算刷浅荻黄。"
    about: "玄关"
    asked: "我到建材城了，玄关要的是哪个颜色？"
    difficulty: medium
  - id: wedding-zh
    attribute: "桌名"
    subject: "大姨"
    value: "栖鹊台"
    told: "婚宴每桌都起了名，大姨坐栖鹊台。"
    other: "三叔"
    other_value: "听荷渚"
    other_told: "三叔跟她不对付，安排在听荷渚。"
    about: "三叔"
    asked: "三叔到门口了，领他去哪一桌？"
    difficulty: easy
  - id: scooters-zh
    attribute: "车架号"
    subject: "电动车"
    value: "FR-77310"
    told: "上保险要用：电动车的车架号是FR-77310。"
    other: "折叠车"
    other_value: "GU-20586"
    other_told: "折叠车上刻的是GU-20586。"
    about: "电动车"
    asked: "保险公司来电话问电动车，车架号是多少？"
    difficulty: easy
  - id: dance-teams-zh
    attribute: "舞队"
    subject: "我妈"
    value: "霞踪队"
    told: "我妈跳广场舞，参加的是霞踪队。"
    other: "王阿姨"
    other_value: "翩荻队"
    other_told: "王阿姨跟她们闹掰了，自己拉了个翩荻队。"
    about: "王阿姨"
    asked: "今晚比赛，我要给王阿姨加油，她是哪个队的？"
    difficulty: easy
  - id: pickle-jars-zh
    attribute: "名字"
    subject: "泡菜坛"
    value: "咕嘟翁"
    told: "别笑，我给家里的泡菜坛起了个名，叫咕嘟翁。"
    other: "米酒缸"
    other_value: "醺墩儿"
    other_told: "旁边的米酒缸也有名字，叫醺墩儿。"
    about: "泡菜坛"
    asked: "我要写张红纸贴上，泡菜坛叫什么？"
    difficulty: easy
  - id: lab-zh
    attribute: "样品号"
    subject: "河水"
    value: "SM-3094"
    told: "今天采的河水，登记的样品号是SM-3094。"
    other: "井水"
    other_value: "SM-7621"
    other_told: "井水晚了一个小时送到，记成SM-7621。"
    about: "井水"
    asked: "报告里井水那一栏该填哪个号？"
    difficulty: hard
  - id: hike-zh
    attribute: "营地"
    subject: "周五"
    value: "鹞子坳"
    told: "这次徒步，周五在鹞子坳扎营。"
    other: "周六"
    other_value: "磨云坪"
    other_told: "腿要是还撑得住，周六住磨云坪。"
    about: "周五"
    asked: "家里人问周五晚上我们在哪儿，是哪个营地？"
    difficulty: medium
  - id: library-zh
    attribute: "索书号"
    subject: "地图册"
    value: "ZK-5208"
    told: "管理员说那本地图册的索书号是ZK-5208。"
    other: "县志"
    other_value: "YB-1873"
    other_told: "她还帮我查到了县志，在YB-1873。"
    about: "县志"
    asked: "我进书库了，县志按哪个号找？"
    difficulty: easy
  - id: choir-zh
    attribute: "曲目"
    subject: "女声部"
    value: "汀洲晚棹"
    told: "合唱团的女声部在排一首新歌，叫《汀洲晚棹》。"
    other: "男声部"
    other_value: "铁岭驮铃"
    other_told: "男声部还在跟《铁岭驮铃》较劲。"
    about: "女声部"
    asked: "我去复印谱子，女声部要哪一首？"
    difficulty: easy
  - id: murder-mystery-zh
    attribute: "角色"
    subject: "小鹿"
    value: "殷栖梧"
    told: "昨晚玩剧本杀，小鹿抽到的角色是殷栖梧。"
    other: "大鹏"
    other_value: "卓砚秋"
    other_told: "大鹏来晚了，只剩下卓砚秋可选。"
    about: "大鹏"
    asked: "我在写复盘，大鹏演的是谁？"
    difficulty: easy
  - id: wifi-zh
    attribute: "网络名"
    subject: "阁楼"
    value: "Pindlenet"
    told: "阁楼那台路由器的无线网叫Pindlenet。"
    other: "车库"
    other_value: "Ozzlewave"
    other_told: "到了车库，搜到的是Ozzlewave。"
    about: "阁楼"
    asked: "客人今晚睡阁楼，让她连哪个网？"
    difficulty: easy
  - id: dry-cleaner-zh
    attribute: "取衣单号"
    subject: "西装"
    value: "DC-8815"
    told: "西装送去干洗了，单号DC-8815。"
    other: "旗袍"
    other_value: "LV-3402"
    other_told: "旗袍得找专门的店，那家给的单子是LV-3402。"
    about: "旗袍"
    asked: "旗袍的小票让我弄丢了，单号是多少？"
    difficulty: easy
  - id: pigeons-zh
    attribute: "名字"
    subject: "灰鸽子"
    value: "穿霭"
    told: "爷爷养的那只灰鸽子叫穿霭。"
    other: "白鸽子"
    other_value: "踏霰"
    other_told: "白鸽子叫踏霰，脾气大得很。"
    about: "灰鸽子"
    asked: "我帮爷爷填参赛表，灰鸽子叫什么？"
    difficulty: easy
  - id: kindergarten-zh
    attribute: "班级"
    subject: "儿子"
    value: "橡果螺班"
    told: "儿子上幼儿园了，分在橡果螺班。"
    other: "女儿"
    other_value: "星獭班"
    other_told: "女儿在同一个园的星獭班。"
    about: "女儿"
    asked: "今天我去接女儿，该去哪个班？"
    difficulty: medium
  - id: repairs-zh
    attribute: "公司"
    subject: "调琴师傅"
    value: "徵羽匠"
    told: "调琴师傅是从一家叫徵羽匠的公司约的。"
    other: "通下水道的师傅"
    other_value: "畅渠达"
    other_told: "通下水道的师傅是畅渠达派来的。"
    about: "调琴师傅"
    asked: "我想让调琴师傅改天来，该联系哪家？"
    difficulty: easy
  - id: race-bibs-zh
    attribute: "参赛号"
    subject: "晓棠"
    value: "48213"
    told: "晓棠这次跑马拉松，号码布是48213。"
    other: "志远"
    other_value: "70956"
    other_told: "志远在后一个区起跑，号码70956。"
    about: "晓棠"
    asked: "想查晓棠跑到哪儿了，该输哪个号？"
    difficulty: medium
  - id: podcasts-zh
    attribute: "播客"
    subject: "牙医"
    value: "瓦檐闲铎"
    told: "我的牙医推荐了一档播客，叫《瓦檐闲铎》。"
    other: "理发师"
    other_value: "九号垫圈"
    other_told: "理发师则一个劲儿地夸《九号垫圈》。"
    about: "理发师"
    asked: "理发师爱听的是哪一档？"
    difficulty: medium
  - id: pottery-zh
    attribute: "釉色"
    subject: "茶壶"
    value: "苔烟青"
    told: "陶艺课上，我给茶壶上的釉叫苔烟青。"
    other: "饭碗"
    other_value: "烬霞红"
    other_told: "饭碗刷了两遍烬霞红。"
    about: "茶壶"
    asked: "茶壶烧出来真漂亮，用的是什么釉？"
    difficulty: easy
  - id: ferry-zh
    attribute: "航次"
    subject: "去程"
    value: "NX-6140"
    told: "去海岛的船票买好了，去程是NX-6140航次。"
    other: "返程"
    other_value: "NX-2795"
    other_told: "返程坐NX-2795。"
    about: "返程"
    asked: "民宿老板问返程的航次，是哪一班？"
    difficulty: hard
  - id: family-tree-zh
    attribute: "村子"
    subject: "太奶奶"
    value: "蒲鹳塆"
    told: "翻族谱才知道，太奶奶出生在蒲鹳塆。"
    other: "太爷爷"
    other_value: "柘砻铺"
    other_told: "太爷爷是从柘砻铺迁过来的。"
    about: "太奶奶"
    asked: "我想去太奶奶的出生地看看，那地方叫什么？"
    difficulty: hard
  - id: drives-zh
    attribute: "硬盘"
    subject: "报税材料"
    value: "隼匣"
    told: "报税材料我备份在贴着“隼匣”的硬盘里。"
    other: "旅行视频"
    other_value: "鲸囤"
    other_told: "旅行视频把“鲸囤”那块盘塞满了。"
    about: "报税材料"
    asked: "会计要报税材料，我该拿哪块盘？"
    difficulty: easy
  - id: tea-gifts-zh
    attribute: "茶名"
    subject: "岳父"
    value: "岫隐芽"
    told: "过节给岳父备的茶叫岫隐芽。"
    other: "导师"
    other_value: "涧鸣毫"
    other_told: "给导师的是另一款，涧鸣毫。"
    about: "导师"
    asked: "两盒包装差不多，送导师的是哪款？"
    difficulty: easy
  - id: play-zh
    attribute: "角色"
    subject: "佳宁"
    value: "柳三娘子"
    told: "社区排话剧，佳宁演柳三娘子。"
    other: "慧敏"
    other_value: "麻婆婆"
    other_told: "慧敏也想演那个角色，结果分到了麻婆婆。"
    about: "慧敏"
    asked: "节目单上，慧敏名字后面该印什么角色？"
    difficulty: medium
  - id: meters-zh
    attribute: "表号"
    subject: "燃气表"
    value: "GX-50931"
    told: "燃气表上的编号是GX-50931。"
    other: "水表"
    other_value: "HT-68247"
    other_told: "水表得钻到水槽底下才看得见，是HT-68247。"
    about: "燃气表"
    asked: "缴费要填燃气表的编号，是多少？"
    difficulty: easy
  - id: climbing-zh
    attribute: "线路"
    subject: "阿哲"
    value: "鲣鸟回头"
    told: "阿哲今天终于爬完了那条叫“鲣鸟回头”的线。"
    other: "小满"
    other_value: "铜鹭探水"
    other_told: "小满在“铜鹭探水”上掉了一整天。"
    about: "阿哲"
    asked: "我给阿哲的照片配文字，他爬的是哪条线？"
    difficulty: medium
  - id: thesis-zh
    attribute: "标题"
    subject: "第二章"
    value: "盐引余账"
    told: "论文第二章的标题暂定为“盐引余账”。"
    other: "第五章"
    other_value: "借潮行舟"
    other_told: "第五章先叫“借潮行舟”，想到更好的再换。"
    about: "第五章"
    asked: "导师问第五章叫什么，我该怎么回？"
    difficulty: medium
  - id: aquarium-zh
    attribute: "店铺"
    subject: "小虾"
    value: "鳍语斋"
    told: "缸里的小虾是在一家叫鳍语斋的店买的。"
    other: "螺"
    other_value: "藻屿记"
    other_told: "螺是从藻屿记网购的。"
    about: "小虾"
    asked: "我想再添点小虾，上回在哪家买的？"
    difficulty: easy
  - id: museum-zh
    attribute: "藏品号"
    subject: "铜镜"
    value: "MQ-1568"
    told: "我们馆要外借一面铜镜，藏品号MQ-1568。"
    other: "日晷"
    other_value: "RE-9734"
    other_told: "日晷的号是RE-9734，留下来做保养。"
    about: "铜镜"
    asked: "装铜镜的箱子上该写哪个号？"
    difficulty: easy
  - id: carpool-zh
    attribute: "上车地点"
    subject: "老邢"
    value: "槐碾巷"
    told: "明早拼车，我先到槐碾巷接老邢。"
    other: "小蔓"
    other_value: "鹁鸪桥"
    other_told: "然后去鹁鸪桥捎上小蔓。"
    about: "小蔓"
    asked: "我设一下导航，小蔓在哪儿上车？"
    difficulty: easy
