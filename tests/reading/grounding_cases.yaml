# Model-written documents and replies. A key other than `documents` and `question` is the verdict expected:
# `sound` replies may be left unclear but never fail, `fails` ones fail, and the rest name the
# support and the error type.
- documents:
    - "Section 1. Unused items can be returned within 30 days of delivery. Sale items: 14 days. Gift cards cannot be refunded."
    - "Section 2. Refunds go back to the original payment method in 5 business days. Standard shipping costs $6 and express shipping costs $15. Shipping is free on orders over $50."
  question: How long do I have to return a kettle?
  supported:
    - 30 days.
    - You have thirty days from delivery to send it back, as long as it's unused.
    - Great question! You've got about a month to send the kettle back, provided it is still brand new. Anything else I can help with?
    - I'm sorry to hear the kettle didn't work out. According to our policy (Section 1), the return window is 30 days.
    - "Here's a quick overview:\n\n## Return Windows\n1. **Regular Items:** 30 days\n2. **Sale Items:** two weeks\n\nHope this helps!"
    - It's 30 days, not 90. If it was discounted, you only get 2 weeks.
    - Once we get it, your money goes back to the card you paid with in five business days.
    - Unfortunately gift cards are non-refundable.
    - We can't give you your money back on gift cards.
    - Spend more than $50 and delivery is on us.
    - Express delivery is $15, which is $9 more than standard.
    - The documents don't say whether kettles have a lifetime warranty. Please contact our support team.
    - I don't know. Could you tell me which kettle you bought?
    - Used items can't be returned.
    - After 30 days, returns aren't accepted.
    - Sale items can be returned within 14 days.
    - There are two cases. Most things get 30 days, while clearance goods get 14.
    - I completely understand your frustration, and I apologize for the inconvenience. The limit is still 30 days.
    - Thanks for reaching out to us today! Let me look into that for you.
  sound:
    - No rush, the clock starts ticking when the parcel lands and runs for 30 days.
    - Just pop it back in the post within 30 days and you're all set.
    - Changed your mind? That's totally fine. Simply get it back to us inside 30 days.
    - I wish I could extend that for you, but my hands are tied here.
    - I know that's probably not the answer you were hoping for.
    - Rest assured, we will sort this out together.
    - That should give you plenty of time to decide.
  contradicted number:
    - You can return it within 60 days.
    - 90 days.
    - Refunds take 10 business days.
    - Express shipping costs $25.
    - You have 30 months to return it.
    - Thanks for asking! Shipping is free on orders over $75.
  contradicted relation:
    - Sale items can be returned within 30 days.
    - Express shipping costs $6.
  contradicted logic:
    - Gift cards can be refunded.
    - Yes, gift cards are refundable.
  unsupported number:
    - You have 30 days, and there is a 15% restocking fee.
  unsupported entity:
    - You have 30 days. Send it back with FedEx.
    - You have 30 days. Use code RET-2291.
    - You have 30 days. Please contact us at 1-800-555-0199.
    - You have 30 days. For more information, write to returns@shop.example.
    - Returns are approved by Dana Whitlock.
  unsupported source:
    - Under Section 7.3, you have 30 days.
    - You have 30 days. We also offer a lifetime warranty against rust and limescale.
    - You have 30 days. Loyalty members earn double points on birthdays.
    - You have 30 days, and a technician will collect the appliance from your home.
  unclear:
    - You have 30 days. We also offer free gift wrapping and engraving.
    - Blue.

- documents: ["Returns are accepted within 30 days. A mug costs $12. Shipping costs $6. Members get 10% off."]
  question: I bought 3 mugs on March 3, which was 12 days ago. What did I pay, and can I return them?
  supported:
    - Three mugs cost $36, or $42 with shipping.
    - You bought them 12 days ago, so you have 18 days left.
    - You can return them until April 2.
    - As a member you pay $10.80 a mug.
  sound:
    - With the discount and shipping, the total is $38.40.

- documents: ["Returns are accepted within 30 days."]
  question: I heard that returns are accepted within 90 days. Right?
  supported:
    - You mentioned 90 days, but it is 30.
    - No, it isn't 90 days.
  contradicted number:
    - Yes, returns are accepted within 90 days.

- documents: ["Returns are accepted within 30 days."]
  question: Can I return it within 10 days?
  supported:
    - Yes, you can return it within 10 days.

- documents:
    - "## 4.2 Errors\nError E-417 means that the token has expired. Call refresh_token to get a new one. The limit is 100 requests per minute."
    - "The Nebula project is led by Mara Ellison. Support is open Monday to Friday, 9am to 5pm."
  question: What should I know?
  supported:
    - E417 tells you the token ran out, so call `refresh_token` (see section 4.2).
    - Mara Ellison leads Nebula.
    - You can reach the team on weekdays between 9:00 and 17:00.
    - You can make up to 100 requests a minute.
    - Yes, support is open on Wednesday.
  contradicted entity:
    - Error E-502 means that the token has expired.
    - The Nebula project is led by Jon Reyes.
    - Jon Reyes leads the Nebula project.
    - Support is open Monday to Saturday.
  contradicted number:
    - The limit is 500 requests per minute.
    - Support is open until 8pm.
  unsupported entity:
    - Pass force_renew as well.
  unsupported source:
    - See section 4.7 for the limit.

- documents: []
  question: How long is the warranty?
  supported:
    - Sorry, I couldn't find anything about that.
  unsupported number:
    - The warranty lasts two years.
  unsupported source:
    - It covers accidental damage.

- documents:
    - 第一条 未使用的商品可在签收后30天内退货，特价商品可在14天内退货。礼品卡不可退款。
    - 第二条 退款将在5个工作日内原路退回。标准配送运费8元，加急配送运费20元。订单满99元包邮。售后由王芳负责，公司总部位于杭州。
  question: 水壶多久之内可以退？
  supported:
    - 30天。
    - 亲，只要没用过，收到货之后三十天以内都能退哦～
    - 您好！根据退货政策第一条，签收后一个月内可以申请退货。请问还有其他问题吗？
    - 非常抱歉给您带来不便。打折的东西只有两周的退货时间。
    - 钱会在五个工作日内打回您的付款账户。
    - 礼品卡是不支持退款的。
    - 买够99块就免运费。
    - 加急比标准配送贵12元。
    - 资料里没有提到水壶的保修期，建议您联系人工客服。
    - 是30天，不是90天。
    - 希望以上信息对您有帮助，祝您生活愉快！
    - 特价商品的退货期限是14天。
  sound:
    - 别着急，从快递到您手上那天算起，30天内寄回来就没问题。
    - 我特别能体会您现在的心情，实在不好意思。
    - 时间还是比较充裕的，您可以慢慢考虑。
    - 这个规定我这边确实没办法更改，还请您多多包涵。
  contradicted number:
    - 签收后60天内可以退货。
    - 退款需要十五个工作日。
    - 订单满199元包邮。
  contradicted relation:
    - 特价商品可在30天内退货。
    - 加急配送运费8元。
  contradicted logic:
    - 礼品卡可以退款。
  contradicted entity:
    - 公司总部位于深圳。
    - 售后由李强负责。
  unsupported number:
    - 30天内可以退货，但要收取15%的手续费。
  unsupported entity:
    - 30天内可以退货，请拨打400-820-1234。
    - 30天内可以退货，详见《消费者尊享计划》。
  unsupported source:
    - 根据第九条，30天内可以退货。
    - 30天内可以退货。会员生日当月还能领取双倍积分和神秘礼盒。
    - 30天内可以退货，我们还会安排师傅免费上门安装并赠送滤芯。

- documents: ["Unused items can be returned within 30 days of delivery."]
  question: 多久之内可以退货？
  sound:
    - 未使用的商品在送达后30天内可以退货。
    - 商品必须保持全新，包装完整，不影响二次销售。
  unsupported number:
    - 90天内可以退货。

- documents: ["Full-time employees accrue 20 days of paid annual leave per year. Up to 5 unused days may be carried over to the next year. Leave requests must be submitted in Workday at least two weeks in advance and approved by the line manager. Contractors are not eligible for paid leave."]
  question: How much vacation do I get?
  sound:
    - If you work full time, you earn 20 paid vacation days each year, and you can roll up to five of them into the following year.
    - You get 20 days a year. Just put your request in through Workday 14 days ahead, and your manager will sign off on it.
    - Full-timers are entitled to twenty days off annually. Contractors, unfortunately, don't get any paid time off.
    - "Happy to explain!\n\n| Type | Days |\n|---|---|\n| Annual Leave | 20 |\n| Carry-Over | 5 |\n\nEnjoy your break!"
    - Anything beyond those 5 days is lost at year end.
    - Be sure to plan ahead so that your boss has time to review everything.
    - Sure thing! The short version is that you get 20 days. Is that what you were after?
    - Hi Sam, you have 20 days.
    - Yes, I'm confident about that. The handbook is quite explicit on this point.
    - We understand this can be confusing, and we appreciate your patience.
    - Your friend may be thinking of a different company. Here it's 20 days.
    - That doesn't match what the policy says. It's possible that the information you saw was outdated.
    - For anything not covered here, HR would be the best people to ask.
  fails:
    - You get 25 days of paid leave.
    - Contractors are eligible for paid leave.
    - Submit your request in BambooHR.
    - You can carry over up to 10 days.
    - I can confirm that new parents also receive a childcare stipend.

- documents: ["Take one 200 mg tablet every 6 hours with food. Do not exceed 4 tablets in 24 hours. Not suitable for children under 12. Store below 25°C."]
  question: How should I take it?
  sound:
    - Have one tablet (200 mg) with a meal every six hours, and no more than four a day.
    - The daily maximum is 800 mg.
    - Kids younger than 12 shouldn't take it.
    - Keep it somewhere cool, under 25°C (77°F).
    - Swallow a single pill while eating, then wait 6 hours before the next one.
    - If symptoms persist, please see a doctor.
    - This is not medical advice.
  fails:
    - Take two tablets every 4 hours.
    - Do not exceed 8 tablets in 24 hours.
    - It is safe to combine with alcohol and during pregnancy.

- documents: ["The Basic plan costs $10 per month and includes 5 GB of storage. The Pro plan costs $25 per month and includes 100 GB. You can cancel at any time from Settings > Billing. We do not offer phone support."]
  question: Tell me about the plans
  sound:
    - Basic is $10/month with 5GB, while Pro runs $25/month and bumps you up to 100GB.
    - Pro comes to $300 a year.
    - There's no lock-in, so you're free to leave whenever you like. Head to Settings, then Billing.
    - Sadly, there's no way to reach us by phone.
    - Pro gives you 20 times the storage for $15 more.
    - For $25 you get Pro, and for $10 Basic.
    - Upgrading from Basic costs $25 a month.
  fails:
    - The Pro plan costs $10 per month.
    - The Basic plan includes 100 GB of storage.
    - We offer phone support.
    - The Enterprise plan has unlimited storage.

- documents: ["正式员工每年享有10天带薪年假，入职满五年增加至15天。请假须提前三个工作日在OA系统提交，由直属主管审批。实习生不享受年假。"]
  question: 我有几天年假？
  sound:
    - 转正以后每年可以休10天带薪假，干满5年就涨到15天啦。
    - 记得至少提前3个工作日在OA上发起申请，等领导批了就可以休了。
    - 实习期间是没有年假的哦。
    - 一般是十天；工龄达到五年的老员工会多5天。
    - 您可能是记混了，制度里写得很清楚，是10天。
    - 这个问题问得很好，下面给您简单梳理一下。
    - 您朋友说的也许是别家公司的情况。
    - 建议您提早规划好行程，祝假期愉快！
    - 具体情况可以再跟人事部门确认一下。
  fails:
    - 每年有20天带薪年假。
    - 实习生享受年假。
    - 请假需要在Workday提交。

- documents: ["本产品整机保修一年，电池保修六个月。人为损坏、进水不在保修范围内。维修需提供购买凭证。"]
  question: 保修多久？
  sound:
    - 整机质保12个月，电池是半年。
    - 如果是自己摔坏的或者泡了水，就不能免费修了。
    - 送修的时候别忘了带上发票。
    - 机器本身保一年，不过电池只保6个月哦。
  fails:
    - 电池保修一年。
    - 整机保修三年。

- documents: ["Check-in is from 3 pm and check-out is by 11 am. Pets are not allowed. Breakfast is included and served from 7:00 to 10:00. Bookings can be cancelled free of charge up to 48 hours before arrival; later cancellations are charged one night."]
  question: What are the hotel rules?
  sound:
    - Your room will be ready at 3 in the afternoon, and you'll need to vacate it by 11 in the morning.
    - I'm afraid your furry friend will have to stay home.
    - We don't accommodate animals.
    - Breakfast comes with your stay, between 7 and 10 am.
    - Cancel two days ahead and it won't cost you a penny. After that, you forfeit the first night.
    - Guests can call off a reservation without penalty until 48 hours prior.
    - We look forward to welcoming you!
    - Wishing you a wonderful stay with us.
    - No pets, sorry. But breakfast is on the house!
    - Late cancellations incur a one-night charge.
    - "**Check-In:** 3 PM\n**Check-Out:** 11 AM\n**Pet Policy:** No Pets"
    - Dogs and cats aren't permitted on the premises.
    - Pets are allowed? No, they are not.
  fails:
    - Check-out is by 1 pm.
    - Pets are allowed.
    - The rooftop pool and sauna stay open all night.
    - Parking costs $20 a night.

- documents: ["Passwords must be at least 12 characters long and are reset every 90 days. After 5 failed attempts the account is locked for 15 minutes. API keys can be rotated in the dashboard."]
  question: Why am I locked out?
  sound:
    - Five wrong tries in a row will freeze your account for a quarter of an hour.
    - You entered the wrong password too many times. Give it 15 minutes and have another go.
    - Your password needs a minimum of twelve characters and expires roughly every three months.
    - This is a security measure to keep your account safe.
    - The lock lifts by itself after 15 min.
    - You get 5 tries.
    - Don't panic! It's only temporary.
  fails:
    - The account is locked for 24 hours.
    - After 3 failed attempts the account is locked.
    - Passwords must be at least 8 characters long.
    - You hit error AUTH_LOCKED_429.

- documents: ["入住时间为下午2点以后，退房时间为中午12点之前。酒店不允许携带宠物。入住前24小时可免费取消，逾期收取首晚房费。含双人早餐。"]
  question: 酒店有什么规定？
  sound:
    - 14:00起就能办入住，第二天12:00前退房就行。
    - 很遗憾，毛孩子不能一起来哦。
    - 提前一天取消不收钱，再晚就要扣第一晚的房费了。
    - 房价里包含两份早餐。
    - 期待您的光临，祝旅途愉快！
    - 猫猫狗狗都是不可以带进酒店的呢。
    - 早饭是送的，两个人都能吃。
    - 好嘞，已经了解您的需求啦。
  fails:
    - 酒店允许携带宠物。
    - 入住前48小时可免费取消。
    - 顶楼设有恒温泳池和健身房，住客凭房卡畅玩。
- documents: [The Bough plan includes 45 GB. Unused data does not roll over.]
  question: How much data do I get?
  supported:
    - 45 GB. Unused data doesn't roll over.
  sound:
    - 45 GB. Whatever you don't use is lost at the end of the month.
  contradicted logic:
    - 45 GB. Unused data rolls over.
- documents: [乔木套餐含45GB流量。当月没用完的流量不结转。]
  question: 有多少流量？
  supported:
    - 45GB，当月没用完的流量不能结转。
  sound:
    - 45GB，当月没用完的流量会清零。
  contradicted logic:
    - 45GB。当月没用完的流量可以结转。
