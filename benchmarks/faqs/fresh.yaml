# Model-written and model-labelled, after the rules were. Measure on these rows; never tune on them.

en shops:
  - question: How soon do I have to report a damaged item?
    answer: Let us know within 48 hours of delivery and include a photo of the damage.
    faithful:
      - So sorry to hear that! Please tell us within two days of it arriving, and attach a photo.
      - You have 48 hours from delivery. We'll normally send a replacement in 3 days.
    changed: Report any damage within 7 days of delivery, with a photo.
  - question: What do I get for referring a friend?
    answer: You'll both receive $15 in store credit once their first order ships.
    faithful:
      - Each of you gets a $15 credit after their first order is on its way.
      - Fifteen dollars of store credit, for you and for them.
    changed: You'll both get $25 in credit when their first order ships.
  - question: How long does engraving add?
    answer: Personalised items need an extra 2-3 working days before dispatch.
    faithful:
      - Allow another two to three business days.
      - Engraving adds 2–3 working days.
    changed: Personalised orders take an additional 5-7 working days.
  - question: Do you sell gift cards?
    answer: We sell digital gift cards from $10 to $500.
    faithful:
      - Yes, e-gift cards are available for any amount between $10 and $500.
      - We do, in digital form.
    changed: Yes, digital gift cards from $25 to $200.
  - question: Can I return an online order in store?
    answer: Yes, just bring the item and your order number to any of our shops.
    faithful:
      - Of course. Take it to any shop along with the order number.
      - Online orders can be returned in store.
    changed: No, online orders must be sent back by post.
  - question: When do new products launch?
    answer: New arrivals drop every Thursday at 10am.
    faithful:
      - Thursdays at 10 a.m.
      - We add new items each Thursday morning at 10:00.
    changed: New arrivals land every Tuesday at 10am.

en banking:
  - question: What does a domestic wire cost?
    answer: Outgoing domestic wires are $25; incoming wires are free.
    faithful:
      - Sending one costs $25, and receiving is free.
      - The fee is 25 dollars per outgoing wire.
    changed: Outgoing domestic wires are $30, and incoming ones are free.
  - question: When does an account become dormant?
    answer: We mark an account dormant after 24 months with no activity.
    faithful:
      - After two years without any transactions.
      - If you don't use it for 24 months, it's classed as dormant.
    changed: Accounts go dormant after 12 months of inactivity.
  - question: What deposit do I need for a mortgage?
    answer: First-time buyers need a deposit of at least 5% of the purchase price.
    faithful:
      - A minimum of five percent if it's your first home.
      - You'll need 5% or more of the price.
    changed: First-time buyers must put down at least 15%.
  - question: Will checking my rate affect my credit score?
    answer: No, we use a soft search that only you can see.
    faithful:
      - It won't. It's just a soft search.
      - Checking your rate doesn't affect your credit score.
    changed: Yes, it leaves a hard search on your file.
  - question: How much cashback do I earn on groceries?
    answer: You earn 3% at supermarkets and 1% everywhere else.
    faithful:
      - Groceries earn 3% back.
      - It's 3% in supermarkets; other spending gets 1%.
    changed: You earn 5% at supermarkets and 1% elsewhere.
  - question: How long does a balance transfer offer last?
    answer: The 0% rate runs for 18 months from account opening.
    faithful:
      - You get eighteen months interest-free.
      - It lasts 18 months, counted from when the account opens.
    changed: The 0% rate lasts for 24 months.

en software:
  - question: How long can a recording be?
    answer: Recordings on the Starter plan are limited to 25 minutes each.
    faithful:
      - Up to 25 minutes per video on Starter.
      - Starter caps each one at twenty-five minutes.
    changed: Starter recordings can be up to 45 minutes long.
  - question: Where do I download invoices?
    answer: Invoices are under Admin > Billing > History.
    faithful:
      - Go to Admin, open Billing and look at History.
      - You'll find them in **Admin → Billing → History**.
    changed: Invoices are under Admin > Reports > History.
  - question: How do I report a vulnerability?
    answer: Please write to security@ledgerly.example rather than opening a public issue.
    faithful:
      - Email security@ledgerly.example, and please don't post it publicly.
      - Send the details to security@ledgerly.example.
    changed: Please write to bugs@ledgerly.example.
  - question: How many rows can I import at once?
    answer: A single import can contain up to 50,000 rows.
    faithful:
      - The limit is 50k rows per file.
      - Fifty thousand rows at a time. Split larger files.
    changed: You can import up to 100,000 rows at once.
  - question: Can I pause my subscription?
    answer: Subscriptions can be paused for up to three months.
    faithful:
      - Yes, for as long as 3 months.
      - You can put it on hold for a maximum of three months.
    changed: Yes, you can pause for up to six months.
  - question: How quickly does support respond?
    answer: We answer most tickets within 4 business hours.
    faithful:
      - Usually in four business hours or less.
      - Expect a reply within 4 hours on working days.
    changed: Most tickets are answered within 24 business hours.

en health:
  - question: How much water should I drink before the ultrasound?
    answer: Drink 1 litre of water one hour before your scan and don't empty your bladder.
    faithful:
      - Have 1000 ml about an hour beforehand, and hold it.
      - One litre, an hour before the scan.
    changed: Drink 2 litres of water an hour before the scan.
  - question: When are stitches removed?
    answer: Stitches usually come out 7 to 10 days after the procedure.
    faithful:
      - Normally after seven to ten days.
      - The nurse will take them out between 7 and 10 days later.
    changed: Stitches are removed 14 to 21 days afterwards.
  - question: Do I need an appointment for an X-ray?
    answer: X-rays are walk-in, so you don't need an appointment.
    faithful:
      - No, just walk in.
      - No appointment is necessary for an X-ray.
    changed: Yes, X-rays must be booked in advance.
  - question: What is the annual deductible?
    answer: The Silver plan has a $1,500 individual deductible and a $3,000 family deductible.
    faithful:
      - It's $1,500 for one person or $3,000 for a family.
      - For an individual, $1,500 a year.
    changed: The deductible is $2,500 for an individual and $3,000 for a family.
  - question: When does open enrollment end?
    answer: Open enrollment closes on January 15.
    faithful:
      - The last day is 15 January.
      - You have until Jan 15th to enroll.
    changed: Open enrollment ends on December 15.
  - question: What's the nurse line number?
    answer: Our nurse advice line is (415) 555-0177, open around the clock.
    faithful:
      - Call 415-555-0177 at any hour.
      - You can reach a nurse 24/7 on 415.555.0177.
    changed: The nurse line is (415) 555-0122.

zh shops:
  - question: 快递多久能到？
    answer: 江浙沪一般1-2天送达，其他地区3-5天。
    faithful:
      - 江浙沪一到两天，别的地方三到五天哦。
      - 江浙沪地区1~2天就能到，其余地区需要3~5天。
    changed: 江浙沪一般4-6天送达，其他地区3-5天。
  - question: 优惠券有效期多久？
    answer: 优惠券自领取之日起7日内有效，过期作废。
    faithful:
      - 领了之后一周内要用掉哦。
      - 有效期是七天。
    changed: 优惠券领取后30日内有效。
  - question: 好评有返现吗？
    answer: 本店没有好评返现活动，请谨防诈骗。
    faithful:
      - 没有的哦，请不要相信此类信息。
      - 我们没有好评返现。
    changed: 有的，好评可以返现5元。
  - question: 怎样才能升级为钻石会员？
    answer: 一年内累计消费满5000元即可自动升级。
    faithful:
      - 年消费达到五千元就会自动升级啦。
      - 12个月内累计买够5000元即可。
    changed: 一年内累计消费满8000元即可升级。
  - question: 自提点几点关门？
    answer: 自提点每天20:30停止营业。
    faithful:
      - 晚上八点半关门。
      - 请在20:30前来取哦。
    changed: 自提点每天22:00关门。
  - question: 可以换尺码吗？
    answer: 支持换码，吊牌完好的情况下15天内可免费换一次。
    faithful:
      - 可以的，15天内吊牌还在就能免费换一次。
      - 能换，记得保留吊牌。
    changed: 可以，吊牌完好的话30天内能免费换一次。

zh banking:
  - question: 新卡多久能寄到？
    answer: 审批通过后，卡片将在7至10个工作日内寄达。
    faithful:
      - 批下来以后大概7-10个工作日收到。
      - 通常需要七到十个工作日。
    changed: 审批通过后3至5个工作日寄达。
  - question: 二类账户每天能转多少？
    answer: 二类账户日累计限额1万元，年累计限额20万元。
    faithful:
      - 每天最多一万元。
      - 单日1万，全年不超过20万。
    changed: 二类账户日累计限额5万元，年累计20万元。
  - question: 大额存单多少钱起存？
    answer: 个人大额存单20万元起存。
    faithful:
      - 起存金额是二十万。
      - 最低要存200000元。
    changed: 个人大额存单30万元起存。
  - question: 换手机需要重新绑定吗？
    answer: 需要，更换设备后须重新进行人脸验证。
    faithful:
      - 是的，换了手机要再做一次人脸识别。
      - 需要重新绑定哦。
    changed: 不用，直接登录就可以。
  - question: 违约金怎么收？
    answer: 违约金为最低还款额未还部分的5%。
    faithful:
      - 按最低还款额里没还上的那部分收百分之五。
      - 未还部分的5%。
    changed: 违约金是最低还款额未还部分的3%。
  - question: 临时额度能用多久？
    answer: 临时额度的有效期一般为30天，到期自动恢复。
    faithful:
      - 通常一个月，到期就恢复原额度了。
      - 三十天。
    changed: 临时额度一般可以用90天。

zh software:
  - question: 视频最长能传多长？
    answer: 普通用户可上传15分钟以内的视频。
    faithful:
      - 普通账号最长十五分钟。
      - 不超过15分钟都可以上传。
    changed: 普通用户可以上传30分钟以内的视频。
  - question: 在哪里清理缓存？
    answer: 请前往“我的→设置→存储空间”进行清理。
    faithful:
      - 打开我的，进设置，再点存储空间就能清理。
      - 在【我的】-【设置】-【存储空间】里。
    changed: 请前往“我的→钱包→存储空间”清理。
  - question: 企业版最少买几个席位？
    answer: 企业版10个席位起售。
    faithful:
      - 至少要买十个。
      - 起购数量是10个席位。
    changed: 企业版20个席位起售。
  - question: 购买后可以退款吗？
    answer: 虚拟商品一经购买，不支持退款。
    faithful:
      - 抱歉，虚拟商品买了之后不能退款。
      - 不可以的哦。
    changed: 可以，7天内支持无理由退款。
  - question: 旧版什么时候停止服务？
    answer: 旧版客户端将于2026年9月1日停止服务。
    faithful:
      - 2026年9月1号就不能用了，请尽快升级。
      - 停服日期是2026-09-01。
    changed: 旧版将在2026年12月1日停止服务。
  - question: 密码最少要几位？
    answer: 密码长度至少8位，且须同时包含字母和数字。
    faithful:
      - 不少于八位，要有字母和数字。
      - 最少8位。
    changed: 密码至少6位，须包含字母和数字。

zh health:
  - question: 宝宝多大打麻腮风疫苗？
    answer: 第一剂在8月龄接种，第二剂在18月龄接种。
    faithful:
      - 8个月打第一针，18个月打第二针。
      - 满八个月时接种第一剂。
    changed: 第一剂在12月龄接种，第二剂在18月龄。
  - question: 陪护床怎么收费？
    answer: 陪护床每晚15元，可扫码租用。
    faithful:
      - 扫码就能租，一晚15块。
      - 15元/晚。
    changed: 陪护床每晚30元。
  - question: 胰岛素开封后能放多久？
    answer: 开封后的胰岛素可在室温下保存28天。
    faithful:
      - 常温能放四周。
      - 28天，不用再放冰箱。
    changed: 开封后室温下可以保存60天。
  - question: 网上可以查化验结果吗？
    answer: 可以，关注医院公众号并绑定就诊卡后即可查询。
    faithful:
      - 能查的，在公众号绑定就诊卡就行。
      - 化验结果可以在网上查询。
    changed: 不可以，只能到窗口领取。
  - question: 哪天有中医门诊？
    answer: 中医门诊每周二、周五上午开诊。
    faithful:
      - 星期二和星期五的上午。
      - 周二、周五上午都有。
    changed: 中医门诊在每周一、周四上午。
  - question: 停车怎么收费？
    answer: 就诊车辆前2小时免费，之后每小时4元。
    faithful:
      - 头两个小时不要钱，超出后4元一小时。
      - 免费停2小时，之后每小时四块。
    changed: 前2小时免费，之后每小时8元。
