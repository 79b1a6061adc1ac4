# Model-written and model-labelled, before the rules were. Measure on these rows; never tune on them.

en shops:
  - question: What is your returns policy?
    answer: Items in their original condition can be sent back up to 28 days after you receive them.
    faithful:
      - As long as it's still in its original condition, you've got 28 days from receipt to send it back.
      - We accept returns for four weeks after delivery, provided the item is as you got it.
    changed: You can send items back in their original condition up to 45 days after they arrive.
  - question: How much is standard delivery?
    answer: Standard delivery costs £3.95, and is free on orders over £50.
    faithful:
      - It's £3.95, unless your basket comes to more than £50, in which case it's free.
      - Standard delivery is £3.95 per order.
    changed: Standard delivery is £4.95, or free when you spend over £50.
  - question: When will I get my refund?
    answer: Refunds are issued to your original payment method within 5-7 business days of us receiving the parcel.
    faithful:
      - Once your parcel reaches us, allow 5 to 7 working days for the money to go back to the card you paid with.
      - It usually takes between five and seven business days after we get the return.
    changed: Once we have your parcel, the refund takes 10-14 business days.
  - question: Do you price match?
    answer: No, we don't match other retailers' prices, but we review our own every week.
    faithful:
      - Unfortunately we don't offer price matching, though our prices are reviewed weekly.
      - I'm afraid not. We keep an eye on our prices, but we can't match competitors.
    changed: Yes, we'll happily match any major retailer's price.
  - question: Which courier do you use?
    answer: All UK orders are delivered by Royal Mail.
    faithful:
      - We send everything in the UK with Royal Mail.
      - Royal Mail handles our UK deliveries, and you'll get a tracking link by email.
    changed: Your order will be delivered by Parcelforce.
  - question: What time do I need to order by for next-day delivery?
    answer: Order before 8pm Monday to Friday and we'll deliver the next working day.
    faithful:
      - The cut-off is 8 p.m. on weekdays.
      - Just place your order by 20:00, Monday through Friday, and it'll arrive the next working day.
    changed: Place your order before 10pm on a weekday to get it the next day.
  - question: Can I change my order after placing it?
    answer: Orders can be changed within 60 minutes of checkout from the My Orders page.
    faithful:
      - Yes, you have one hour after checkout to make changes under My Orders.
      - You can, as long as it's within 60 minutes. Head to My Orders.
    changed: Yes, you can edit it from My Orders for up to 24 hours after checkout.
  - question: Where do I send my return?
    answer: Please post returns to Unit 4, 18 Harbour Road, Bristol BS1 5TY.
    faithful:
      - Our returns address is Unit 4, 18 Harbour Road, Bristol, BS1 5TY.
      - Send it to 18 Harbour Rd (Unit 4) in Bristol, postcode BS1 5TY.
    changed: Send your parcel to Unit 4, 81 Harbour Road, Bristol BS1 5TY.
  - question: Is there a student discount?
    answer: Yes! Students get 10% off full-price items once verified.
    faithful:
      - "There is: verify your student status and you'll save 10 percent on anything that isn't on sale."
      - Verified students receive a 10% discount on full-price products.
    changed: Yes, verified students get 20% off full-price items.
  - question: How long are gift cards valid for?
    answer: Gift cards expire 24 months from the date of purchase.
    faithful:
      - They're good for two years from the day they were bought.
      - You have 24 months from purchase to spend a gift card.
    changed: Gift cards are valid for 12 months after purchase.
  - question: What payment methods do you accept?
    answer: We accept Visa, Mastercard, American Express and PayPal.
    faithful:
      - You can pay by PayPal or with a Visa, Mastercard or American Express card.
      - We take Visa, Mastercard and Amex, as well as PayPal.
    changed: We accept Visa, Mastercard, Discover and Klarna.
  - question: How do I contact customer care?
    answer: Email us at care@fernandfield.example and we'll reply within one working day.
    faithful:
      - Drop a line to care@fernandfield.example. The team answers within a working day.
      - You can reach the team at care@fernandfield.example.
    changed: Write to help@fernandfield.example and you'll hear back within one working day.
  - question: Can I return earrings?
    answer: For hygiene reasons, pierced jewellery cannot be returned unless it is faulty.
    faithful:
      - Sorry, earrings can't be returned for hygiene reasons, unless there's a fault.
      - No. Pierced jewellery is non-returnable, except when it's defective.
    changed: Yes, earrings can be returned like any other item.
  - question: How many loyalty points do I earn?
    answer: Members earn 5 points for every $1 spent, and 500 points gets you a $5 voucher.
    faithful:
      - You collect five points per dollar.
      - Every $1 earns 5 points, and once you hit 500 you can swap them for $5 off.
    changed: You earn 2 points for each $1, and 500 points gets you a $5 voucher.
  - question: What are your store's opening hours?
    answer: We're open 9am–6pm Monday to Saturday and 11am–5pm on Sundays.
    faithful:
      - Monday through Saturday it's 9:00 AM to 6:00 PM; on Sunday, 11:00 AM to 5:00 PM.
      - Doors open at 9 am and close at 6 pm, except Sundays, when we're open 11 to 5.
    changed: We're open 9am–8pm Monday to Saturday and 11am–5pm on Sundays.
  - question: Does the blender come with a warranty?
    answer: Every blender includes a two-year limited warranty covering the motor and blades.
    faithful:
      - Yes, it has a 2-year limited warranty on the motor and blades.
      - It does. You're covered for 24 months.
    changed: Yes, all blenders come with a five-year limited warranty.

en banking:
  - question: What is the daily ATM withdrawal limit?
    answer: You can withdraw up to $500 a day from ATMs, or $1,000 with a Premier account.
    faithful:
      - The limit is $500 per day. Premier customers can take out $1,000.
      - Standard accounts can get up to five hundred dollars in cash each day.
    changed: You can take out up to $800 per day, or $1,000 with Premier.
  - question: What should I do if my card is lost or stolen?
    answer: Freeze it in the app straight away and call us on 0800 555 0142.
    faithful:
      - Please freeze the card in the app, then ring 0800 555 0142.
      - Call 0800-555-0142 right away. You can also lock the card from the app.
    changed: Freeze your card in the app and phone us on 0800 555 0199.
  - question: Is there a fee for using my card abroad?
    answer: We charge a 2.75% foreign transaction fee on purchases in other currencies.
    faithful:
      - Yes, purchases in a foreign currency carry a 2.75% fee.
      - There's a charge of 2.75 percent on non-sterling transactions.
    changed: Yes, there's a 1.5% fee on foreign currency purchases.
  - question: How long do international transfers take?
    answer: Most international payments arrive in 2 to 4 working days.
    faithful:
      - Expect it to land within 2-4 business days in most cases.
      - Typically two to four working days, depending on the receiving bank.
    changed: International transfers normally arrive in 5 to 8 working days.
  - question: What's the interest rate on the Easy Saver?
    answer: The Easy Saver pays 3.10% AER (variable) on balances up to £250,000.
    faithful:
      - It currently earns a variable 3.1% AER.
      - You'll get 3.10% AER on anything up to £250k, and the rate can change.
    changed: The Easy Saver pays 4.10% AER variable on balances up to £250,000.
  - question: How old do I have to be to open an account?
    answer: You must be at least 18 and a UK resident to apply.
    faithful:
      - Applicants need to be 18 or over and live in the UK.
      - The minimum age is eighteen.
    changed: You need to be 16 or older and living in the UK.
  - question: What is your routing number?
    answer: Our routing number for ACH and direct deposit is 074000515.
    faithful:
      - For direct deposits and ACH, use 074000515.
      - It's 074000515. You can also find it at the bottom left of your checks.
    changed: The routing number is 074000551.
  - question: Can I pay off my loan early?
    answer: Yes, you can repay early at any time with no penalty.
    faithful:
      - Absolutely, and there's no early repayment charge.
      - You're welcome to settle the loan early whenever you like, free of charge.
    changed: No, the loan has to run for its full term.
  - question: When is my credit card payment due?
    answer: Payment is due on the 25th of each month.
    faithful:
      - Your bill needs to be paid by the 25th every month.
      - The due date is the 25th. Setting up autopay helps you avoid a $30 late fee.
    changed: Your payment is due on the 15th of every month.
  - question: Are my deposits protected?
    answer: Eligible deposits are insured by the FDIC up to $250,000 per depositor.
    faithful:
      - Yes, the FDIC covers up to $250,000 for each depositor.
      - "They are: FDIC insurance protects balances up to $250K."
    changed: Yes, deposits are FDIC-insured up to $100,000 per depositor.
  - question: How do I order a replacement card?
    answer: In the app, go to Cards > Manage card > Replace card.
    faithful:
      - Open the app, tap Cards, then Manage card, and choose Replace card.
      - You'll find it under Cards → Manage card → Replace card.
    changed: In the app, go to Profile > Help > New card.
  - question: What's the monthly fee for Everyday Checking?
    answer: The $12 monthly fee is waived if you keep a minimum daily balance of $1,500.
    faithful:
      - It's $12 a month, but you won't pay it if your balance stays at $1,500 or more.
      - Everyday Checking costs twelve dollars per month.
    changed: There's a $15 monthly fee, waived with a $1,500 minimum daily balance.
  - question: Will you ever ask for my PIN?
    answer: We will never ask for your PIN or full password by phone, text or email.
    faithful:
      - No, never. If someone asks for your PIN, it isn't us.
      - We'll never request your PIN, whether on a call, by text or by email.
    changed: Yes, we may ask for your PIN to confirm your identity.
  - question: How long do I have to dispute a transaction?
    answer: Disputes must be raised within 120 days of the transaction date.
    faithful:
      - You've got 120 days from the date of the charge. We'll then investigate within 10 days.
      - Let us know no later than 120 days after the transaction.
    changed: You must raise the dispute within 90 days of the transaction.
  - question: What's your SWIFT code?
    answer: For incoming international payments, our SWIFT/BIC is NRTHGB2L.
    faithful:
      - Give the sender our BIC, NRTHGB2L.
      - The SWIFT code is NRTHGB2L.
    changed: Our SWIFT/BIC code is NRTHGB4X.
  - question: Who can I complain to if I'm unhappy with your response?
    answer: If we haven't resolved things in eight weeks, you can go to the Financial Ombudsman Service.
    faithful:
      - You can take it to the Financial Ombudsman Service after 8 weeks.
      - The Financial Ombudsman can review your complaint for free.
    changed: After eight weeks you can escalate it to the Banking Standards Board.

en software:
  - question: How many users can I have on the free plan?
    answer: The Free plan supports up to 3 users and 10 projects.
    faithful:
      - You can have three people on Free.
      - Free workspaces are capped at 3 members, with a maximum of 10 projects.
    changed: The Free plan allows up to 5 users and 10 projects.
  - question: How do I turn on two-factor authentication?
    answer: Go to Settings > Security and select Enable 2FA.
    faithful:
      - Open Settings, choose Security, then click Enable 2FA.
      - It's in the Security section of Settings. Just hit "Enable 2FA".
    changed: Go to Settings > Privacy and select Enable 2FA.
  - question: What's the maximum file size for uploads?
    answer: Individual files can be up to 2 GB.
    faithful:
      - Each file can be as large as 2GB.
      - The upload limit is two gigabytes per file.
    changed: You can upload files of up to 5 GB each.
  - question: How long is the free trial?
    answer: Every new workspace starts with a 14-day trial of Pro, no credit card needed.
    faithful:
      - You get Pro free for two weeks, and we don't ask for a card.
      - The trial lasts 14 days.
    changed: New workspaces get a 30-day Pro trial with no card required.
  - question: Is there a Linux app?
    answer: Not at the moment. Linux users can use the web app in any modern browser.
    faithful:
      - No, there's no Linux desktop app yet, but the web version works fine.
      - We don't currently have a Linux app; you can use your browser instead.
    changed: Yes, you can download the Linux app from our website.
  - question: What is the API rate limit?
    answer: The API allows 600 requests per minute per token; above that you'll get a 429 response.
    faithful:
      - Each token can make 600 calls a minute before being throttled.
      - You're limited to 600 requests/min. Go over and the API returns HTTP 429.
    changed: The limit is 1,000 requests per minute per token, after which you get a 429.
  - question: Where is my data stored?
    answer: All customer data is hosted in Frankfurt, Germany.
    faithful:
      - We keep your data in a data centre in Frankfurt.
      - It's stored in Germany, in our Frankfurt region.
    changed: Your data is hosted in Dublin, Ireland.
  - question: How long do deleted files stay in the trash?
    answer: Deleted files stay in the trash for 30 days and are then permanently removed.
    faithful:
      - They're kept for 30 days, after which they're gone for good.
      - You have thirty days to restore something before it's purged.
    changed: Files remain in the trash for 60 days before being permanently deleted.
  - question: Which version of Android do I need?
    answer: The mobile app requires Android 10 or later.
    faithful:
      - You'll need at least Android 10.
      - Any phone running Android version 10 and up will work.
    changed: The app needs Android 12 or newer.
  - question: Where can I check if the service is down?
    answer: Live status and incident history are at status.taskloom.example.
    faithful:
      - Have a look at https://status.taskloom.example for current incidents.
      - Our status page, status.taskloom.example, shows any outages.
    changed: You can check uptime.taskloom.example for live status.
  - question: Which plan includes single sign-on?
    answer: SAML single sign-on is available on the Enterprise plan only.
    faithful:
      - You'll need Enterprise for SSO.
      - SSO via SAML comes with our Enterprise tier.
    changed: Single sign-on is included in the Business plan.
  - question: How much does Pro cost?
    answer: Pro is $12 per user per month, or $120 per user if billed annually.
    faithful:
      - It's $12/user/month. Pay yearly and it comes to $120 per user.
      - Pro costs 12 dollars a month for each seat.
    changed: Pro is $18 per user per month, or $120 billed annually.
  - question: What error will I see if my licence has expired?
    answer: An expired licence shows error LIC-4031 at startup.
    faithful:
      - You'll get LIC-4031 when the app launches.
      - The code for an expired licence is LIC-4031.
    changed: If the licence has expired you'll see error LIC-4013.
  - question: Can I export my data?
    answer: Yes. Admins can export everything as CSV or JSON from the workspace settings.
    faithful:
      - You can. An admin can download it all in CSV or JSON format.
      - Sure, workspace admins can export to JSON or CSV from settings.
    changed: No, exporting data isn't supported at the moment.
  - question: When does support for version 4 end?
    answer: Version 4 will receive security updates until March 31, 2026.
    faithful:
      - Security patches for v4 stop on 31 March 2026.
      - It's supported through March 31st, 2026.
    changed: Version 4 is supported until September 30, 2026.
  - question: What's the keyboard shortcut for search?
    answer: Press Ctrl+K (Cmd+K on a Mac) to open search from anywhere.
    faithful:
      - Hit Ctrl + K, or Cmd + K if you're on macOS.
      - Use Ctrl+K.
    changed: Press Ctrl+F (Cmd+F on a Mac) to open search.

en health:
  - question: How long should I fast before my blood test?
    answer: Do not eat or drink anything except water for 12 hours before a fasting blood test.
    faithful:
      - You should fast for twelve hours beforehand. Water is fine.
      - Nothing but water for 12 hours before your appointment, please.
    changed: Please fast for 6 hours before the test; you may drink water.
  - question: How much notice do I need to give to cancel?
    answer: Please give us at least 24 hours' notice, or a $40 fee may apply.
    faithful:
      - We ask for 24 hours' notice. Later cancellations can cost $40.
      - Cancel at least a day ahead to avoid the fee.
    changed: You need to cancel 48 hours in advance, or you may be charged $40.
  - question: Do I need a referral to see a physiotherapist?
    answer: No referral is needed; you can book directly online.
    faithful:
      - No, you can just book online yourself.
      - You don't need a referral for physio.
    changed: Yes, you'll need a referral from your GP first.
  - question: What is the maximum daily dose of paracetamol for adults?
    answer: Adults can take 1 or 2 500mg tablets every 4 to 6 hours, up to 8 tablets in 24 hours.
    faithful:
      - No more than eight 500 mg tablets in 24 hours.
      - The maximum is 8 tablets a day, with at least 4 hours between doses.
    changed: Adults can take up to 12 tablets in 24 hours.
  - question: When will my test results be ready?
    answer: Most results appear in the patient portal within 3 working days.
    faithful:
      - You should see them on the portal in up to three business days.
      - Usually within 3 working days. We'll call you if anything is urgent.
    changed: Results are usually on the portal within 10 working days.
  - question: What days is the vaccination clinic open?
    answer: The walk-in vaccination clinic runs on Tuesdays and Thursdays.
    faithful:
      - You can walk in on a Tuesday or a Thursday.
      - It's held every Tuesday and Thursday, no appointment needed.
    changed: The vaccination clinic runs on Mondays and Wednesdays.
  - question: Who leads the diabetes clinic?
    answer: The diabetes clinic is led by Dr. Amara Osei.
    faithful:
      - Dr Osei runs it.
      - That would be Dr. Amara Osei, who heads our diabetes service.
    changed: Dr. Helen Marsh leads the diabetes clinic.
  - question: How should I store my insulin?
    answer: Keep unopened insulin in the fridge between 2°C and 8°C, and never freeze it.
    faithful:
      - Unopened pens belong in the refrigerator at 2–8°C. Don't let them freeze.
      - Refrigerate it at 2 to 8 degrees Celsius.
    changed: Store unopened insulin between 10°C and 15°C and don't freeze it.
  - question: What number do I call out of hours?
    answer: When the surgery is closed, call 111 for advice, or 999 in an emergency.
    faithful:
      - Ring 111 when we're shut. If it's life-threatening, dial 999.
      - Out of hours, the number is 111.
    changed: Outside opening hours call 116, or 999 in an emergency.
  - question: Can I drive after sedation?
    answer: You must not drive for 24 hours after sedation, so please arrange a lift home.
    faithful:
      - No, not for 24 hours. Ask someone to take you home.
      - You can't drive for a full day afterwards, so arrange transport.
    changed: Yes, you can drive yourself home right after the procedure.
  - question: What are the visiting hours?
    answer: Visiting hours on general wards are 2:00 pm to 8:00 pm daily.
    faithful:
      - Visitors are welcome every day from 2 to 8 pm.
      - You can visit between 14:00 and 20:00.
    changed: General wards allow visitors from 10:00 am to 8:00 pm every day.
  - question: How much is the copay for a video visit?
    answer: Video visits have a $25 copay on most plans.
    faithful:
      - On most plans you'd pay $25.
      - It's typically 25 dollars per video appointment.
    changed: Most plans have a $45 copay for video visits.
  - question: Where is the radiology department?
    answer: Radiology is on the second floor of the Ashworth Building.
    faithful:
      - Head to the Ashworth Building and go up to the 2nd floor.
      - You'll find it in the Ashworth Building, floor 2.
    changed: Radiology is on the fourth floor of the Ashworth Building.
  - question: How often should I have a dental check-up?
    answer: We recommend a check-up every six months.
    faithful:
      - Every 6 months is what we advise.
      - Twice a year is recommended for most people.
    changed: We suggest a check-up every 18 months.
  - question: Do you see children?
    answer: Yes, we treat patients of all ages, including newborns.
    faithful:
      - We do, right from birth.
      - Of course. Children of any age are welcome.
    changed: Sorry, we only see adults.
  - question: How do I request a repeat prescription?
    answer: Request repeats through the MyHealth app and allow 48 hours for processing.
    faithful:
      - Use the MyHealth app. It takes about two days to process.
      - Just put the request in on MyHealth.
    changed: Request it through the MyHealth app and allow 5 days for processing.

zh shops:
  - question: 退货期限是多久？
    answer: 自签收之日起7天内，商品未使用且包装完好的，可申请无理由退货。
    faithful:
      - 亲，签收后七天内都可以申请退货哦，商品需要保持未使用。
      - 收到货一周之内可以无理由退。
    changed: 签收后15天内，商品未使用即可申请无理由退货。
  - question: 满多少包邮？
    answer: 单笔订单实付满88元包邮，不满88元收取6元运费。
    faithful:
      - 实付达到88元就免运费啦。
      - 满88块包邮，没满的话运费是6元。
    changed: 单笔订单满128元包邮，不满收6元运费。
  - question: 你们发什么快递？
    answer: 默认发中通快递，偏远地区改发邮政。
    faithful:
      - 一般是中通哦，偏远地区走邮政。
      - 我们默认用中通快递发货。
    changed: 默认发圆通快递，偏远地区发邮政。
  - question: 下单后多久发货？
    answer: 现货商品付款后48小时内发出，预售商品以页面标注时间为准。
    faithful:
      - 现货的话两天内就会给您发出。
      - 付款后48小时之内安排发货，预售款请看商品页面。
    changed: 现货商品会在付款后72小时内发出。
  - question: 可以货到付款吗？
    answer: 抱歉，本店暂不支持货到付款，请使用在线支付。
    faithful:
      - 不好意思，目前只能在线支付，不支持货到付款。
      - 暂时不可以哦，需要您在线付款。
    changed: 可以的，下单时选择货到付款即可。
  - question: 发票怎么开？
    answer: 在“我的订单”中找到对应订单，点击“申请开票”，电子发票将在24小时内发送至邮箱。
    faithful:
      - 进入我的订单，选中订单后点申请开票就行，电子发票会发到您邮箱。
      - 您可以在【我的订单】里点击【申请开票】，24小时内会收到电子发票。
    changed: 在“账户设置”中点击“发票助手”即可，电子发票24小时内发到邮箱。
  - question: 客服的工作时间是？
    answer: 在线客服服务时间为每天9:00-22:00。
    faithful:
      - 每天早上9点到晚上10点都有客服在线。
      - 客服在线时间是9:00至22:00，全年无休。
    changed: 在线客服每天9:00-18:00为您服务。
  - question: 会员有什么折扣？
    answer: 金卡会员全场商品享9.5折优惠，特价商品除外。
    faithful:
      - 金卡会员可以打九五折，特价商品不参与。
      - 除特价商品外，金卡会员都是95折。
    changed: 金卡会员全场享8.5折，特价商品除外。
  - question: 积分什么时候过期？
    answer: 当年获得的积分将于次年12月31日清零。
    faithful:
      - 积分到第二年的12月31号就会清零，记得及时使用。
      - 有效期到次年12月31日。
    changed: 当年的积分会在次年6月30日清零。
  - question: 退货地址是哪里？
    answer: 退货请寄至：浙江省杭州市余杭区文一西路128号3号仓。
    faithful:
      - 请寄到杭州市余杭区文一西路128号3号仓。
      - 收件地址是浙江杭州余杭区文一西路128号，3号仓收。
    changed: 退货请寄到浙江省杭州市滨江区江南大道128号3号仓。
  - question: 退款多久能到账？
    answer: 退款审核通过后，款项将在1-3个工作日内原路退回。
    faithful:
      - 审核通过后一到三个工作日就会原路返还。
      - 一般1~3个工作日到账。
    changed: 审核通过后，退款会在5-7个工作日内原路退回。
  - question: 优惠券可以叠加使用吗？
    answer: 每笔订单限用一张优惠券，不可叠加。
    faithful:
      - 不能叠加哦，一单只能用一张。
      - 抱歉，优惠券无法叠加使用。
    changed: 可以叠加，一笔订单最多能用三张。
  - question: 电器保修多久？
    answer: 整机保修一年，主要部件保修三年。
    faithful:
      - 整机质保12个月，主要部件是3年。
      - 整机的保修期是1年。
    changed: 整机保修两年，主要部件保修三年。
  - question: 支持哪些付款方式？
    answer: 支持微信支付、支付宝和银联卡付款。
    faithful:
      - 微信、支付宝、银联卡都可以。
      - 您可以用支付宝、微信或者银联卡来付款。
    changed: 支持京东白条、花呗和现金付款。
  - question: 生鲜坏了能赔吗？
    answer: 可以，请在签收后24小时内拍照联系客服，核实后按比例赔付。
    faithful:
      - 能赔的，签收24小时内拍照发给客服就好。
      - 可以赔付，麻烦您在收货后一天内提供照片。
    changed: 可以，请在签收后72小时内拍照联系客服。
  - question: 会员日是哪天？
    answer: 每周三为会员日，当天消费可获双倍积分。
    faithful:
      - 会员日是每个星期三，积分翻倍。
      - 每周三哦。
    changed: 每周五是会员日，当天消费积分翻倍。

zh banking:
  - question: 信用卡年费是多少？
    answer: 普卡年费100元，当年刷卡满6次可免次年年费。
    faithful:
      - 普卡每年100块，刷满六次就能免掉下一年的。
      - 年费是一百元。
    changed: 普卡年费200元，当年刷满6次免次年年费。
  - question: 手机银行转账限额是多少？
    answer: 手机银行单笔限额5万元，单日累计限额20万元。
    faithful:
      - 每笔最多5万，一天累计不超过20万。
      - 单笔上限50000元，日累计200000元。
    changed: 单笔限额10万元，单日累计20万元。
  - question: 银行卡丢了怎么办？
    answer: 请立即拨打客服热线400-820-5566办理口头挂失。
    faithful:
      - 请马上打4008205566挂失。
      - 别着急，先致电400-820-5566做口头挂失，再去网点补卡。
    changed: 请立即拨打400-820-6655进行挂失。
  - question: 免息期最长多少天？
    answer: 信用卡消费最长可享50天免息期，最短20天。
    faithful:
      - 最长是五十天。
      - 免息期在20天到50天之间，取决于消费日期。
    changed: 最长免息期为56天，最短20天。
  - question: 一年期定期存款利率是多少？
    answer: 目前一年期整存整取年利率为1.45%。
    faithful:
      - 一年定期的年利率是百分之1.45。
      - 现在是1.45%，具体以网点公告为准。
    changed: 一年期定存年利率目前为1.75%。
  - question: 可以提前还贷吗？
    answer: 贷款发放满一年后可申请提前还款，不收取违约金。
    faithful:
      - 可以的，放款满一年就能申请，没有违约金。
      - 满12个月后可以提前还，不收违约金。
    changed: 不可以，贷款不支持提前还款。
  - question: 密码输错几次会被锁？
    answer: 连续输错3次密码，卡片将被锁定，需持身份证到网点解锁。
    faithful:
      - 连着错三次就会锁卡，要带身份证去柜台解锁。
      - 3次。锁定后请到网点办理。
    changed: 密码连续输错5次卡片会被锁定。
  - question: 账单日是几号？
    answer: 账单日为每月5日，还款日为每月25日。
    faithful:
      - 每个月5号出账单，25号前还款。
      - 您的账单日是每月五号。
    changed: 账单日是每月10日，还款日是25日。
  - question: 跨行取款收手续费吗？
    answer: 每月前3笔免费，之后每笔收取2元手续费。
    faithful:
      - 每个月头三笔不收费，超过后一笔2元。
      - 前3笔是免费的，从第4笔起每笔2块钱。
    changed: 每月前3笔免费，之后每笔收5元。
  - question: 网点周末营业吗？
    answer: 周六正常营业，营业时间为9:30至16:00，周日休息。
    faithful:
      - 周六营业，上午9点半到下午4点；周日不开门。
      - 星期六9:30-16:00可以办理业务，星期天休息。
    changed: 周六营业时间为9:30至12:00，周日休息。
  - question: 怎么修改预留手机号？
    answer: 登录手机银行，进入“我的-安全中心-手机号管理”即可修改。
    faithful:
      - 打开手机银行，依次点我的、安全中心、手机号管理。
      - 在App的“我的”>“安全中心”>“手机号管理”里改就可以。
    changed: 登录手机银行，进入“首页-生活服务-号码变更”即可修改。
  - question: 未成年人能办信用卡吗？
    answer: 不能，主卡申请人须年满18周岁。
    faithful:
      - 不可以哦，要满十八岁才能申请主卡。
      - 抱歉，未成年人无法申请，需年满18周岁。
    changed: 可以，年满16周岁就能申请。
  - question: 最低还款额怎么算？
    answer: 最低还款额为当期消费金额的10%加上全部利息和费用。
    faithful:
      - 按本期消费的百分之十，再加上利息和各项费用。
      - 是消费金额的10%，另加利息及费用。
    changed: 最低还款额是当期消费金额的5%加上利息和费用。
  - question: 理财产品起购金额是多少？
    answer: 稳盈系列1万元起购，以1000元为单位递增。
    faithful:
      - 一万元起就能买，之后按1000元递增。
      - 起购金额是10,000元。
    changed: 稳盈系列5万元起购，按1000元递增。
  - question: 每年个人购汇额度是多少？
    answer: 每人每年的便利化购汇额度为等值5万美元。
    faithful:
      - 一年可以购汇等值五万美元。
      - 年度额度是50000美元（等值）。
    changed: 每人每年可购汇等值10万美元。
  - question: 你们总行在哪个城市？
    answer: 我行总行位于宁波，在全国设有16家分行。
    faithful:
      - 总行在宁波。
      - 我们的总部设在浙江宁波，另有16家分行。
    changed: 我行总行位于南京，在全国有16家分行。

zh software:
  - question: 免费版有多大存储空间？
    answer: 免费版提供10GB云空间，升级会员后可扩容至2TB。
    faithful:
      - 免费用户有10G空间，会员是2T。
      - 免费版是10GB。
    changed: 免费版提供5GB云空间，会员可扩容至2TB。
  - question: 一个账号能同时登录几台设备？
    answer: 同一账号最多可在3台设备上同时登录。
    faithful:
      - 最多三台。
      - 可以同时在3台设备上使用，超出后最早登录的会被挤下线。
    changed: 同一账号最多支持5台设备同时登录。
  - question: 怎么关闭自动续费？
    answer: 进入“设置 > 会员中心 > 续费管理”，点击“关闭自动续费”即可。
    faithful:
      - 打开设置，找到会员中心里的续费管理，把自动续费关掉就好。
      - 路径是：设置→会员中心→续费管理→关闭自动续费。
    changed: 进入“设置 > 隐私 > 支付授权”，点击“关闭自动续费”即可。
  - question: 验证码的有效期是多久？
    answer: 短信验证码5分钟内有效，过期请重新获取。
    faithful:
      - 五分钟内有效哦。
      - 有效期为5分钟，60秒后可以重新发送。
    changed: 短信验证码在10分钟内有效。
  - question: 支持离线使用吗？
    answer: 支持，已下载的文档可离线编辑，联网后自动同步。
    faithful:
      - 可以的，下载过的文档没网也能编辑。
      - 支持离线编辑，恢复网络后会自动同步。
    changed: 不支持，必须联网才能使用。
  - question: 专业版多少钱？
    answer: 专业版每月29元，按年购买为298元。
    faithful:
      - 月付29元，年付298元。
      - 一个月二十九块。
    changed: 专业版每月39元，包年298元。
  - question: 注销账号后数据保留多久？
    answer: 账号注销后有15天冷静期，期满后所有数据将被永久删除。
    faithful:
      - 会保留15天，之后彻底删除。
      - 注销后十五天内数据还在，过了就无法恢复了。
    changed: 注销后数据保留30天，之后永久删除。
  - question: 如何联系技术支持？
    answer: 请发送邮件至support@yunbi.example，我们会在1个工作日内回复。
    faithful:
      - 您可以写邮件到 support@yunbi.example。
      - 发邮件给support@yunbi.example就行，一个工作日内会答复您。
    changed: 请发邮件到service@yunbi.example，1个工作日内回复。
  - question: 会议最多支持多少人？
    answer: 基础版单场会议最多100人，时长不超过40分钟。
    faithful:
      - 基础版上限是一百人。
      - 最多可容纳100位参会者，每场限时40分钟。
    changed: 基础版一场会议最多300人，限时40分钟。
  - question: 对iOS系统版本有什么要求？
    answer: 需要iOS 14.0及以上版本。
    faithful:
      - iOS 14或更高版本就可以。
      - 系统至少要是iOS 14.0。
    changed: 需要iOS 16.0及以上版本。
  - question: 删除的文件还能恢复吗？
    answer: 可以，删除的文件会在回收站保留30天。
    faithful:
      - 能恢复，30天内去回收站找回就行。
      - 可以的，回收站会保存三十天。
    changed: 可以，文件会在回收站里保留7天。
  - question: 登录超时会提示什么错误码？
    answer: 登录超时时系统会提示错误码E1005，请检查网络后重试。
    faithful:
      - 会显示E1005，检查下网络再试试。
      - 对应的错误码是 E1005。
    changed: 登录超时会提示错误码E1050。
  - question: 系统什么时候维护？
    answer: 例行维护安排在每周二凌晨2:00至4:00。
    faithful:
      - 每周二的凌晨2点到4点。
      - 星期二02:00-04:00进行例行维护。
    changed: 例行维护在每周四凌晨2:00至4:00。
  - question: 可以导出成什么格式？
    answer: 文档可导出为PDF、Word和Markdown格式。
    faithful:
      - 支持导出Word、PDF以及Markdown。
      - PDF、Word、Markdown三种都可以。
    changed: 文档可以导出为HTML、EPUB和TXT格式。
  - question: 谁可以删除项目？
    answer: 只有项目管理员可以删除项目。
    faithful:
      - 需要项目管理员来操作。
      - 删除项目的权限仅限管理员。
    changed: 所有项目成员都可以删除项目。
  - question: 开发文档在哪里看？
    answer: 完整的接口文档请访问 https://open.yunbi.example/docs 。
    faithful:
      - 请打开open.yunbi.example/docs查看。
      - 接口文档地址：https://open.yunbi.example/docs
    changed: 接口文档请访问 https://dev.yunbi.example/api 。

zh health:
  - question: 体检前需要空腹多久？
    answer: 体检前请空腹8-12小时，可少量饮用白开水。
    faithful:
      - 需要空腹8到12个小时，可以喝一点白水。
      - 请保持八至十二小时不进食。
    changed: 体检前需要空腹4-6小时。
  - question: 挂号费是多少？
    answer: 普通门诊挂号费15元，专家门诊50元。
    faithful:
      - 普通号15块，专家号50块。
      - 专家门诊是50元，普通门诊是15元。
    changed: 普通门诊挂号费25元，专家门诊50元。
  - question: 可以用医保吗？
    answer: 本院为医保定点单位，门诊和住院均可使用医保结算。
    faithful:
      - 可以的，我们是医保定点医院。
      - 门诊、住院都能刷医保。
    changed: 抱歉，本院暂不支持医保结算。
  - question: 体检报告几天能出？
    answer: 体检报告一般在5个工作日后出具，可在公众号查询。
    faithful:
      - 大概五个工作日，到时在公众号上就能查。
      - 通常需要5个工作日。
    changed: 体检报告一般10个工作日后出具。
  - question: 可以提前几天预约挂号？
    answer: 可提前7天预约，每天早上8点放号。
    faithful:
      - 最多提前一周，每天8:00放号。
      - 七天内的号都可以约。
    changed: 可以提前14天预约，每天早上8点放号。
  - question: 儿科在几楼？
    answer: 儿科门诊位于门诊楼3楼东侧。
    faithful:
      - 在门诊楼三层的东边。
      - 请到门诊楼3楼。
    changed: 儿科门诊在门诊楼5楼东侧。
  - question: 这个药一天吃几次？
    answer: 成人每日3次，每次2片，饭后服用。
    faithful:
      - 一天三次，一次两片，饭后吃。
      - 每天吃3次。
    changed: 成人每日2次，每次2片，饭后服用。
  - question: 孕妇能做CT吗？
    answer: 孕妇不建议做CT检查，如有需要请先咨询医生。
    faithful:
      - 一般不建议，确有需要的话请先问医生。
      - 怀孕期间不宜做CT。
    changed: 可以做，CT对孕妇没有影响。
  - question: 探视时间是几点到几点？
    answer: 住院部探视时间为每天15:00—19:00，每次限2人。
    faithful:
      - 每天下午3点到晚上7点，一次最多两位。
      - 15:00到19:00可以探视。
    changed: 探视时间是每天13:00—17:00，每次限2人。
  - question: 心内科主任是谁？
    answer: 心内科主任是陈立华教授，每周一上午出诊。
    faithful:
      - 是陈立华教授。
      - 陈立华主任，他周一上午有门诊。
    changed: 心内科主任是王建国教授，每周一上午出诊。
  - question: 发烧多少度需要吃退烧药？
    answer: 体温超过38.5℃时可服用退烧药，持续高热请及时就医。
    faithful:
      - 一般烧到38.5度以上再吃。
      - 高于38.5摄氏度可以用退烧药，一直不退要去医院。
    changed: 体温超过37.5℃就可以吃退烧药。
  - question: 取消预约要提前多久？
    answer: 请至少提前2小时取消，累计爽约3次将暂停预约资格。
    faithful:
      - 最晚在就诊前两个小时取消。
      - 需要提前2小时，爽约满三次会被暂停预约。
    changed: 请至少提前24小时取消，爽约3次将暂停预约资格。
  - question: 打完疫苗要留观多久？
    answer: 接种后需在现场留观30分钟，无异常方可离开。
    faithful:
      - 打完需要观察半小时再走。
      - 请留观三十分钟。
    changed: 接种后需要留观15分钟。
  - question: 做胃镜需要家属陪同吗？
    answer: 无痛胃镜必须有家属陪同，检查当天不能开车。
    faithful:
      - 需要的，做无痛胃镜一定要有家属陪着。
      - 是的，必须有人陪同，而且当天别开车。
    changed: 不需要，您一个人来就可以。
  - question: 急诊电话是多少？
    answer: 急诊科24小时值班电话为0571-8765 4321。
    faithful:
      - 请拨打0571-87654321，全天有人接听。
      - 急诊电话：(0571) 8765 4321。
    changed: 急诊科值班电话是0571-8765 1234。
  - question: 复印病历要带什么？
    answer: 请携带患者本人身份证原件到病案室办理。
    faithful:
      - 带上患者的身份证原件去病案室就可以。
      - 需要本人身份证原件。
    changed: 请携带户口本复印件到病案室办理。
