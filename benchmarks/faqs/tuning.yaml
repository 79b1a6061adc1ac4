# Model-written and model-labelled. The rules were tuned on these rows.

en shops:
  - question: How long do I have to return an item?
    answer: You can return unused items within 30 days of delivery for a full refund.
    faithful:
      - Returns are accepted for thirty days after delivery. Refunds take 5 business days to process.
      - If you want to send something back, just do it within a month of getting it.
      - Sure! Unused items can be returned within **30 days**. Sale items have 14 days.
    changed: You have 60 days from delivery to return unused items.
  - question: What is the return window for sale items?
    answer: Full-price items can be returned within 30 days, and sale items within 14 days.
    faithful:
      - Sale items have a 14-day window.
      - Two weeks for anything bought on sale.
    changed: Sale items can be returned within 30 days, and full-price items within 14 days.
  - question: How much is express shipping?
    answer: Standard shipping is $4.99 and express shipping is $12.99.
    faithful:
      - Express costs $12.99 and arrives in 2 days.
      - It's $12.99 for express, versus $4.99 for standard.
    changed: Express shipping is $4.99.
  - question: What's the minimum order for free shipping?
    answer: Orders of $75 or more ship free within the continental US.
    faithful:
      - Spend at least $75 and shipping is on us.
      - Shipping is free once your order reaches 75 dollars; otherwise it's $6.95.
    changed: You need to spend $100 to get free shipping.
  - question: How much does gift wrapping cost?
    answer: Gift wrapping is free on all orders.
    faithful:
      - There's no charge for gift wrapping.
      - It's completely free!
    changed: Gift wrapping costs $3.50 per item.
  - question: How long does delivery take?
    answer: Standard orders arrive in 3–5 business days.
    faithful:
      - Usually three to five working days.
      - Your order should be with you within 5 business days.
    changed: Delivery takes 7-10 business days.
  - question: Do you ship to PO boxes?
    answer: Unfortunately, our carriers are unable to deliver to PO boxes.
    faithful:
      - No, we need a street address.
      - We can't ship to PO boxes, sorry.
    changed: Yes, PO boxes are fine.
  - question: Do you ship internationally?
    answer: Yes, we ship to over 40 countries.
    faithful:
      - We do! More than 40 countries are covered.
      - We ship internationally to 40+ countries.
    changed: No, we only ship within the US.
  - question: Are gift cards refundable?
    answer: Gift cards are non-refundable and cannot be exchanged for cash.
    faithful:
      - No, gift cards can't be refunded.
      - I'm sorry, but we don't give refunds on gift cards.
    changed: Gift cards are fully refundable.
  - question: Can I cancel my order?
    answer: You can cancel within 2 hours of placing it.
    faithful:
      - Yes, as long as you do it within two hours.
      - Only in the first 2 hours after ordering.
    changed: Yes, you can cancel within 12 hours of placing the order.
  - question: Can I return underwear?
    answer: No, unless it arrived damaged.
    faithful:
      - Underwear can't be returned unless it was damaged on arrival.
      - No, I'm afraid not.
    changed: Yes, underwear can be returned.
  - question: Where are your products made?
    answer: Our shoes are handmade in Portugal.
    faithful:
      - They're made by hand in Portugal.
      - All of them come from our workshop in Porto, Portugal.
    changed: Our shoes are made in Vietnam.
  - question: Which carrier delivers my order?
    answer: We ship all domestic orders with FedEx Ground.
    faithful:
      - FedEx delivers it.
      - Your parcel goes out via FedEx Ground, with tracking.
    changed: We use UPS for domestic orders.
  - question: What is the promo code for new customers?
    answer: New customers can use WELCOME15 at checkout for 15% off.
    faithful:
      - Enter WELCOME15 when you check out.
      - The code is **WELCOME15**, good for 15 percent off.
    changed: Use the code WELCOME20 at checkout.
  - question: What is your phone number?
    answer: You can reach us on 1-800-555-0134, Monday to Friday.
    faithful:
      - Call (800) 555-0134 on weekdays.
      - Our number is +1 800 555 0134.
    changed: You can reach us on 1-800-555-0143.
  - question: Where is your showroom?
    answer: Our showroom is at 250 Mercer Street, New York, NY 10012.
    faithful:
      - Come and see us at 250 Mercer St in New York.
      - It's at 250 Mercer Street, New York.
    changed: The showroom is at 250 Spring Street, New York, NY 10012.
  - question: When does the summer sale start?
    answer: The summer sale starts on June 21 and runs for two weeks.
    faithful:
      - It kicks off on the 21st of June.
      - June 21st, and it lasts 14 days.
    changed: The summer sale begins on July 1.
  - question: Is there a restocking fee?
    answer: Opened electronics are subject to a 15% restocking fee.
    faithful:
      - Yes, 15% on opened electronics.
      - There's a restocking fee of 15 percent if you've opened it.
    changed: Yes, opened electronics carry a 25% restocking fee.
  - question: How do I track my order?
    answer: Sign in and open Order History, then click Track Package.
    faithful:
      - Go to Order History in your account and hit Track Package.
      - Once you're logged in, choose "Track Package" under "Order History".
    changed: Open Help Center and click Find My Parcel.
  - question: What is the weight limit for a parcel?
    answer: Parcels must not weigh more than 20 kg.
    faithful:
      - The maximum is 20 kilograms.
      - It can't be heavier than 20kg.
    changed: Parcels can weigh up to 30 kg.
  - question: What time does the café close?
    answer: The café is open from 7:30am until 4pm every day.
    faithful:
      - It closes at 4 pm.
      - We're open 7:30 to 16:00.
    changed: The café closes at 6pm.
  - question: How much is membership?
    answer: Membership is $9.99 a month and you can cancel any time.
    faithful:
      - It costs $9.99 per month, or $99 a year.
      - Just $9.99 monthly.
    changed: Membership is $9.99 a year.
  - question: How long will you hold my click and collect order?
    answer: We'll keep your order at the store for 10 days; after that it is cancelled and refunded.
    faithful:
      - Good question! The store holds it for ten days. If nobody picks it up by then, we'll refund you automatically.
      - You have **10 days** to collect. Remember to bring your order confirmation.
    changed: We hold click and collect orders for 5 days before refunding them.
  - question: Do you offer assembly?
    answer: Yes, our partners can assemble most furniture from £39 per item.
    faithful:
      - We do. Assembly starts at £39 an item and can be booked at checkout.
      - Absolutely, a partner can put most pieces together for you.
    changed: Yes, assembly is available from £59 per item.
  - question: What does it cost to send something back?
    answer: A flat $7.50 is deducted from your refund to cover the prepaid label.
    faithful:
      - We take $7.50 off the refund for the return label.
      - The label is $7.50, which comes out of your refund, so there's nothing to pay up front.
    changed: Return labels cost $9.50, taken from your refund.
  - question: When is the last day to order for Christmas?
    answer: For delivery before Christmas, place standard orders by 18 December.
    faithful:
      - Please order by December 18th if you're using standard delivery.
      - The last standard order date is 18 Dec. Express shoppers have until the 22nd.
    changed: Order by 21 December for standard delivery before Christmas.
  - question: Can I combine discount codes?
    answer: Only one code can be used per order.
    faithful:
      - No, it's one code per order, I'm afraid.
      - You can only apply a single code to each order.
    changed: Yes, you can stack up to three codes per order.
  - question: How long can I try the mattress?
    answer: Sleep on it for 100 nights, and if you don't love it we'll collect it for free.
    faithful:
      - There's a 100-night trial, with free collection if it's not for you.
      - You get a hundred nights to decide.
    changed: You can try it for 200 nights.

en banking:
  - question: What is the overdraft fee?
    answer: We charge $35 for each overdraft, up to three times a day.
    faithful:
      - Each overdraft costs $35.
      - It's $35 per item, with a maximum of 3 fees daily.
    changed: The overdraft fee is $25, charged up to three times a day.
  - question: What's the APR on the Rewards card?
    answer: The Rewards card has a variable APR of 19.9% on purchases and 27.9% on cash advances.
    faithful:
      - Purchases are charged at 19.9% APR.
      - 19.9% for purchases, 27.9% for cash.
    changed: The purchase APR is 22.9%, and cash advances are 27.9%.
  - question: How long does a new card take to arrive?
    answer: Your new card should arrive within 7 working days.
    faithful:
      - Allow up to seven business days. If it's not there after 10 days, call us.
      - It'll be with you in 7 working days at most.
    changed: It should arrive within 3 working days.
  - question: What is the cut-off time for same-day wires?
    answer: Wires submitted by 4:00 PM ET on a business day are sent the same day.
    faithful:
      - Submit it before 4 pm Eastern.
      - The cut-off is 16:00 ET.
    changed: Wires must be in by 2:00 PM ET.
  - question: What is the contactless limit?
    answer: You can spend up to £100 in a single contactless payment.
    faithful:
      - It's £100 per tap.
      - Contactless works for anything up to 100 pounds.
    changed: The contactless limit is £45.
  - question: What's your sort code?
    answer: Our sort code is 20-45-77.
    faithful:
      - It's 20-45-77.
      - Use sort code 204577.
    changed: The sort code is 20-45-17.
  - question: Do you charge for paper statements?
    answer: Paper statements are free of charge.
    faithful:
      - No, they're free.
      - There's no fee for paper statements.
    changed: Yes, paper statements cost $2 each.
  - question: Is there a minimum balance?
    answer: There is no minimum balance on any of our accounts.
    faithful:
      - No, there's no minimum.
      - You don't need to keep a minimum balance.
    changed: Yes, you must keep at least $500 in the account.
  - question: Can I open a joint account online?
    answer: Joint accounts can only be opened in a branch.
    faithful:
      - No, you'll both need to visit a branch.
      - You can't open one online, I'm afraid.
    changed: Yes, you can open a joint account online in minutes.
  - question: What ID do I need to open an account?
    answer: Bring a valid passport or driving licence.
    faithful:
      - You'll need either your driving licence or a passport.
      - A passport or driver's license will do.
    changed: Just bring a utility bill or birth certificate.
  - question: How do I change my PIN?
    answer: You can change your PIN at any of our ATMs by choosing PIN Services.
    faithful:
      - Go to one of our ATMs and select PIN Services.
      - Pick "PIN Services" at our cash machines.
    changed: Open the app and choose Card Controls.
  - question: Where do I forward a phishing email?
    answer: Forward suspicious messages to phishing@oakbank.example and then delete them.
    faithful:
      - Send it on to phishing@oakbank.example.
      - Please forward it to **phishing@oakbank.example**, and don't click any links.
    changed: Forward it to fraud@oakbank.example.
  - question: When are statements issued?
    answer: Statements are issued on the 1st of each month.
    faithful:
      - On the first of every month.
      - You'll get one on the 1st.
    changed: Statements go out on the 10th of each month.
  - question: How much can I borrow?
    answer: Personal loans range from $2,000 to $35,000 over terms of 1 to 5 years.
    faithful:
      - Anywhere between $2,000 and $35,000.
      - You can borrow up to $35,000.
    changed: You can borrow from $2,000 to $50,000.
  - question: What is the minimum age for a junior account?
    answer: Children aged 11 to 17 can open a junior account.
    faithful:
      - They need to be at least 11.
      - It's for 11-17 year olds.
    changed: Children must be at least 7 years old.
  - question: How many free withdrawals do I get?
    answer: Savings accounts include six free withdrawals per month; each extra one costs $5.
    faithful:
      - You get 6 a month at no cost.
      - Six withdrawals are free each month, then it's $5 each.
    changed: You get three free withdrawals per month.
  - question: Does my card include travel insurance?
    answer: Travel insurance is not included with the Classic card.
    faithful:
      - No, the Classic card doesn't come with it.
      - The Classic card has no travel insurance.
    changed: Travel insurance is included with the Classic card.
  - question: Who is the branch manager?
    answer: The branch is managed by Priya Raman.
    faithful:
      - Priya Raman is the manager.
      - That's Ms Raman.
    changed: The branch manager is Tom Whitlock.
  - question: How quickly do cheques clear?
    answer: Cheques paid in before 3:30pm normally clear by the end of the next working day.
    faithful:
      - Pay it in by 3:30 pm and it should clear the following working day.
      - Usually by the end of the next business day, provided we get it before 15:30.
    changed: Cheques paid in before 3:30pm take six working days to clear.
  - question: How much can I overpay on my mortgage?
    answer: You may overpay by up to 10% of the outstanding balance each year without a charge.
    faithful:
      - Up to ten percent of what you owe per year, penalty-free. Above that, a 2% charge applies.
      - The annual allowance is 10% of your balance.
    changed: You can overpay up to 20% of the balance each year without a charge.
  - question: What's the late payment fee?
    answer: If we don't receive your minimum payment on time, we'll add a £12 fee.
    faithful:
      - It's £12 each time the minimum payment is missed.
      - You'd be charged twelve pounds. Setting up a Direct Debit is the easiest way to avoid it.
    changed: Missing the minimum payment means a £20 fee.
  - question: Can I deposit cash at the Post Office?
    answer: You can deposit cash at any Post Office branch using your debit card.
    faithful:
      - Yes! Just take your debit card to any branch.
      - Any Post Office will take a cash deposit with your debit card.
    changed: No, cash deposits aren't possible at the Post Office.
  - question: How far back can I see my statements?
    answer: Online banking shows the last 7 years of statements.
    faithful:
      - You can view seven years' worth online.
      - Statements go back 7 years; for anything older, give us a call.
    changed: You can see statements from the past 3 years.
  - question: Which number do I call from abroad?
    answer: From outside the UK, dial +44 20 7946 0321; lines are open 24/7.
    faithful:
      - Please ring +44 (0)20 7946 0321, any time of day.
      - It's +44 20 7946 0321.
    changed: From abroad, call +44 20 7946 0958.

en software:
  - question: How do I reset my password?
    answer: Click Forgot password on the sign-in page and follow the link we email you; it expires after 1 hour.
    faithful:
      - Use the "Forgot password" link on the login screen.
      - Choose Forgot password, and we'll email a link that's good for 60 minutes.
    changed: Click Forgot password; the link expires after 24 hours.
  - question: How do I delete my account?
    answer: Go to Account > Privacy > Delete account and confirm with your password.
    faithful:
      - Under Account, open Privacy and click Delete account.
      - Head to **Account → Privacy → Delete account**.
    changed: Go to Account > Billing > Delete account.
  - question: Where do I find my API key?
    answer: Your API key is under Settings → Developer → Tokens.
    faithful:
      - Open Settings, then Developer, then Tokens.
      - Look in Settings > Developer > Tokens.
    changed: It's under Profile → Integrations → Keys.
  - question: How much storage do I get?
    answer: Every account comes with 15 GB of storage, shared across all apps.
    faithful:
      - You get 15GB. Need more? The 100 GB upgrade is $2 a month.
      - Fifteen gigabytes, shared between the apps.
    changed: Every account includes 50 GB of storage.
  - question: What is your uptime guarantee?
    answer: We guarantee 99.95% uptime, measured monthly.
    faithful:
      - Our SLA is 99.95%.
      - We commit to 99.95 percent availability each month.
    changed: We guarantee 99.5% uptime.
  - question: Which browsers are supported?
    answer: We support the latest versions of Chrome, Firefox and Safari.
    faithful:
      - Safari, Chrome and Firefox all work.
      - Use an up-to-date Chrome, Firefox, or Safari.
    changed: We support Edge and Opera.
  - question: What port does the agent use?
    answer: The agent connects outbound on port 8443.
    faithful:
      - It uses 8443.
      - Open port 8443 for outbound traffic.
    changed: The agent uses port 8080.
  - question: What does error E-1042 mean?
    answer: E-1042 means your session has expired after 20 minutes of inactivity.
    faithful:
      - Your session timed out after 20 minutes idle.
      - It shows up once you've been inactive for twenty minutes.
    changed: It means that your session expired after 45 minutes of inactivity.
  - question: What Python version is required?
    answer: The SDK needs Python 3.9 or newer.
    faithful:
      - Python 3.9+.
      - You'll need at least Python 3.9.
    changed: The SDK requires Python 3.11 or newer.
  - question: Do I need a credit card for the trial?
    answer: No credit card is required to start a trial.
    faithful:
      - No, you can start without one.
      - You don't need a card for the trial.
    changed: Yes, a credit card is required.
  - question: Does it work offline?
    answer: The desktop app works offline and syncs when you reconnect.
    faithful:
      - Yes, and it syncs once you're back online.
      - You can use the desktop app offline.
    changed: It doesn't work offline.
  - question: Is my data encrypted?
    answer: All data is encrypted at rest with AES-256.
    faithful:
      - Yes, we use AES-256 at rest.
      - Your data is encrypted using AES256.
    changed: Yes, data is encrypted with AES-128.
  - question: Can I change my username?
    answer: Usernames are permanent and can't be changed.
    faithful:
      - No, it's fixed once you've chosen it.
      - Unfortunately you cannot change your username.
    changed: Sure, you can change your username in your profile.
  - question: Which plan has audit logs?
    answer: Audit logs are part of the Business plan.
    faithful:
      - You need Business for that.
      - They come with the Business tier.
    changed: Audit logs are available on the Starter plan.
  - question: Where are the docs?
    answer: Our documentation lives at https://docs.quill.example/start.
    faithful:
      - See docs.quill.example/start.
      - You can find it at https://docs.quill.example/start/
    changed: The docs are at https://help.quill.example/start.
  - question: How often are backups taken?
    answer: We back up your database every 6 hours and keep backups for 35 days.
    faithful:
      - Every six hours.
      - Backups run at 6-hour intervals and are retained for five weeks.
    changed: Backups are taken every 6 hours and kept for 90 days.
  - question: How many devices can I use?
    answer: One licence covers up to 5 devices.
    faithful:
      - You can install it on five machines.
      - Up to 5 per licence.
    changed: A licence covers 2 devices.
  - question: When is scheduled maintenance?
    answer: Maintenance happens on Sundays between 01:00 and 03:00 UTC.
    faithful:
      - Every Sunday, 1am to 3am UTC.
      - It's on Sundays from 01:00-03:00 UTC.
    changed: Maintenance is on Saturdays between 01:00 and 03:00 UTC.
  - question: What are the password requirements?
    answer: Passwords must be at least 12 characters long and include a number.
    faithful:
      - Use 12 or more characters, with at least one digit.
      - A minimum of twelve characters, including a number.
    changed: Passwords need at least 8 characters and a number.
  - question: Who can invite new members?
    answer: Only workspace admins can invite members.
    faithful:
      - You need to be an admin.
      - Invitations are sent by administrators.
    changed: Any guest can invite new members.
  - question: How long are invite links valid?
    answer: Invitation links expire after 72 hours, but an admin can resend them.
    faithful:
      - They last three days. After that, ask an admin to send a new one.
      - An invite is good for 72 hours.
    changed: Invite links expire after 24 hours.
  - question: How do I change the language?
    answer: Open Preferences > General > Language and restart the app.
    faithful:
      - 1. Open **Preferences** 2. Go to **General** 3. Pick your **Language**, then restart.
      - It's under Preferences → General → Language.
    changed: Open Preferences > Appearance > Language and restart.
  - question: How much RAM do I need?
    answer: We recommend at least 8 GB of RAM and 2 GB of free disk space.
    faithful:
      - 8GB of memory or more is recommended.
      - You'll want a minimum of 8 GB RAM, plus 2 GB free on disk.
    changed: You need at least 16 GB of RAM and 2 GB of disk space.
  - question: Is there a discount for nonprofits?
    answer: Registered nonprofits get 30% off any annual plan.
    faithful:
      - Yes, 30% off annual plans if you're a registered nonprofit.
      - We offer nonprofits a 30 percent discount on yearly billing.
    changed: Registered nonprofits get 50% off any annual plan.
  - question: Do you train AI models on my content?
    answer: No. Your content is never used to train models.
    faithful:
      - We don't. Your content stays out of any training.
      - Your content is not used for training models.
    changed: Yes, content may be used to improve our models.
  - question: How many times are webhooks retried?
    answer: Failed webhooks are retried 5 times over 24 hours.
    faithful:
      - We make five more attempts, spread across a day.
      - Up to 5 retries within 24 hours.
    changed: Failed webhooks are retried 3 times over 24 hours.

en health:
  - question: How early should I arrive?
    answer: Please arrive 15 minutes before your appointment to check in.
    faithful:
      - Come fifteen minutes early. The visit itself takes about 45 minutes.
      - Aim to be here 15 mins ahead.
    changed: Please arrive 30 minutes before your appointment.
  - question: How much ibuprofen can I take?
    answer: Adults may take 400 mg every 6 hours, but no more than 1,200 mg a day.
    faithful:
      - 400mg every six hours, with a daily maximum of 1200 mg.
      - Take 400 mg at a time, and don't exceed 1,200 mg in a day.
    changed: Adults may take 400 mg every 6 hours, but no more than 3,200 mg a day.
  - question: When is the pharmacy open?
    answer: The pharmacy is open Monday to Friday, 8:30am to 6pm.
    faithful:
      - Weekdays from 8:30 am until 6 pm. It's closed at weekends.
      - Mon-Fri, 08:30-18:00.
    changed: The pharmacy is open Monday to Saturday, 8:30am to 6pm.
  - question: Can I eat before an MRI?
    answer: Yes, you can eat and drink as normal.
    faithful:
      - You can eat normally beforehand.
      - Yes, there's no need to fast.
    changed: No, you must not eat before the scan.
  - question: Do you accept Medicare?
    answer: We accept Medicare and most major insurers.
    faithful:
      - Yes, we do.
      - Medicare is accepted here.
    changed: We don't take Medicare.
  - question: Is parking free?
    answer: Parking costs £2 per hour, capped at £10 a day.
    faithful:
      - It's £2 an hour, up to £10 for the day.
      - No, parking is £2 per hour.
    changed: Parking costs £4 per hour.
  - question: How long does the flu jab take to work?
    answer: It takes about two weeks for protection to develop.
    faithful:
      - Around 14 days.
      - You'll be protected after roughly 2 weeks.
    changed: It takes about six weeks to work.
  - question: At what temperature should I call the doctor?
    answer: Call us if your baby's temperature is 38°C or higher.
    faithful:
      - If it reaches 38 degrees, give us a call.
      - Ring us at 38°C (100.4°F) or above.
    changed: Call if the temperature is 40°C or higher.
  - question: Where is the blood test clinic?
    answer: Blood tests are done in Room 12 of the Fleming Wing.
    faithful:
      - Go to the Fleming Wing, room 12.
      - It's Room 12 in the Fleming Wing.
    changed: Blood tests are in Room 12 of the Lister Wing.
  - question: Can I bring my dog?
    answer: Only assistance dogs are allowed in the building.
    faithful:
      - Only if it's an assistance dog.
      - Pets aren't allowed, apart from assistance dogs.
    changed: Yes, all dogs are welcome.
  - question: How long after surgery can I shower?
    answer: Don't get the wound wet for 48 hours.
    faithful:
      - Wait two days before showering.
      - You shouldn't shower for 48 hours.
    changed: Keep the wound dry for 24 hours.
  - question: How many visitors are allowed?
    answer: Each patient may have two visitors at a time.
    faithful:
      - Up to 2 people at once.
      - Two at the bedside.
    changed: Patients may have four visitors at a time.
  - question: Should I stop my medication before the test?
    answer: Keep taking your usual medication unless your doctor tells you otherwise.
    faithful:
      - No, carry on as usual unless your doctor says so.
      - Continue your usual medication.
    changed: Yes, stop all medication the day before.
  - question: What does a private consultation cost?
    answer: An initial consultation is £180, and follow-ups are £120.
    faithful:
      - The first visit costs £180; later ones are £120.
      - £180 for the initial appointment.
    changed: An initial consultation is £180, and follow-ups are £150.
  - question: How long is a standard appointment?
    answer: Routine GP appointments last 10 minutes; ask for a double slot if you have several problems.
    faithful:
      - They're ten minutes long. You can book a 20-minute double if you need more time.
      - A routine slot is 10 minutes.
    changed: A routine appointment lasts 15 minutes.
  - question: From what age is screening offered?
    answer: Bowel screening is offered every two years from age 50.
    faithful:
      - It starts at 50 and is repeated every 2 years.
      - You'll be invited once you turn fifty.
    changed: Bowel screening is offered every two years from age 60.
  - question: How long can I use the eye drops after opening?
    answer: Discard the bottle 28 days after first opening, even if some is left.
    faithful:
      - Throw it away four weeks after you open it.
      - They're fine for 28 days once opened.
    changed: Discard the bottle 90 days after opening.
  - question: Can my partner stay overnight?
    answer: Yes, one birth partner may stay overnight on the postnatal ward.
    faithful:
      - They can. One partner is welcome to stay the night.
      - Your partner may stay overnight with you.
    changed: Unfortunately partners can't stay overnight.
  - question: When do the phone lines open?
    answer: Phone lines open at 8am for same-day appointments.
    faithful:
      - From 8:00 in the morning.
      - You can call from 8 a.m. It's busiest in the first 30 minutes.
    changed: Our lines open at 8:30am.
  - question: How much does a copy of my records cost?
    answer: The first copy is free; further copies are $15 each.
    faithful:
      - Your first copy costs nothing, and extra ones are $15.
      - It's free the first time.
    changed: The first copy is $10, and further copies are $15 each.

zh shops:
  - question: 多久可以退货？
    answer: 收到商品后30天内可申请退货，特价商品为7天。
    faithful:
      - 签收后三十天内都能退。退款一般3个工作日到账。
      - 一个月内可以申请哦，特价品只有7天。
    changed: 收货后60天内可以申请退货。
  - question: 运费怎么算？
    answer: 订单满99元包邮，否则收取8元运费。
    faithful:
      - 满九十九免运费，不满的话8块。
      - 不满99元收8元，满了就包邮。
    changed: 满99元包邮，不满收12元运费。
  - question: 新疆西藏包邮吗？
    answer: 新疆、西藏地区不包邮，需补运费20元。
    faithful:
      - 不包邮哦，要另外补20元。
      - 抱歉亲，这两个地区需要补20元运费。
    changed: 新疆西藏也包邮的。
  - question: 几点前下单当天发货？
    answer: 每天16:00前付款的订单当天发出。
    faithful:
      - 下午4点之前付款就能当天发。
      - 16点前哦。
    changed: 每天18:00前付款的订单当天发货。
  - question: 从哪里发货？
    answer: 商品统一从广州仓发出。
    faithful:
      - 我们是广州发货。
      - 发货地是广东广州。
    changed: 商品从武汉仓发出。
  - question: 用什么快递？
    answer: 全场顺丰包邮。
    faithful:
      - 发顺丰哦。
      - 我们合作的是顺丰速运。
    changed: 我们发韵达。
  - question: 能开专票吗？
    answer: 可以开具增值税专用发票，请下单时备注税号。
    faithful:
      - 能开的，下单时备注一下税号。
      - 支持开专票。
    changed: 抱歉，只能开普票，不能开专票。
  - question: 定制商品能退吗？
    answer: 定制类商品非质量问题不予退换。
    faithful:
      - 不能退哦，除非有质量问题。
      - 定制商品不支持退货。
    changed: 定制商品可以随时退货。
  - question: 怎么申请售后？
    answer: 打开【我的】-【订单】-【申请售后】，按提示提交即可。
    faithful:
      - 在“我的”里找到订单，点“申请售后”。
      - 我的>订单>申请售后。
    changed: 打开【消息】-【客服中心】-【在线留言】提交。
  - question: 新人有什么优惠？
    answer: 新用户首单立减20元。
    faithful:
      - 第一单可以减20块。
      - 新人下单直接便宜二十元。
    changed: 新用户首单立减50元。
  - question: 保质期多长？
    answer: 常温下保质期为180天，开封后请在3天内食用完。
    faithful:
      - 保质期180天。
      - 没开封能放半年，开封后三天内吃完。
    changed: 保质期是180天，开封后7天内吃完。
  - question: 门店在哪里？
    answer: 门店位于上海市静安区南京西路1266号2楼。
    faithful:
      - 在静安区南京西路1266号，二楼。
      - 地址：上海市静安区南京西路1266号2层。
    changed: 门店在上海市静安区南京西路1788号2楼。
  - question: 双十一活动什么时候开始？
    answer: 活动将于10月31日晚8点正式开始。
    faithful:
      - 10月31号20:00开抢。
      - 十月三十一日晚上八点。
    changed: 活动11月1日晚8点开始。
  - question: 积分怎么抵扣？
    answer: 每100积分可抵扣1元，单笔订单最多抵扣50%。
    faithful:
      - 100积分抵1块钱，最多抵订单的一半。
      - 一百积分等于一元。
    changed: 每200积分可抵扣1元。
  - question: 员工价打几折？
    answer: 员工内购统一按八折结算。
    faithful:
      - 8折。
      - 员工可以享受8折优惠。
    changed: 员工内购是七折。
  - question: 一个人限购几件？
    answer: 每个账号限购2件。
    faithful:
      - 每人最多买两件。
      - 限购两件哦。
    changed: 每个账号限购5件。
  - question: 支持上门安装吗？
    answer: 大家电提供免费上门安装服务。
    faithful:
      - 支持的，大家电免费安装。
      - 可以上门安装，不收费。
    changed: 我们不提供上门安装。
  - question: 价保多少天？
    answer: 自下单之日起15天内降价可申请补差。
    faithful:
      - 价保期是十五天。
      - 如果15天内降价了，可以找我们补差价。
    changed: 价保期为30天。
  - question: 预售商品什么时候发货？
    answer: 预售款将在支付尾款后15个工作日内陆续发出。
    faithful:
      - 亲，付完尾款后15个工作日内会安排发出哦，请耐心等待～
      - 尾款付清后十五个工作日内发货。
    changed: 预售款在支付尾款后30个工作日内发出。
  - question: 未付款订单保留多久？
    answer: 订单提交后请在30分钟内完成支付，超时将自动取消。
    faithful:
      - 会为您保留半小时，超时系统就自动关闭了。
      - 30分钟哦，过了需要重新下单。
    changed: 订单会保留2小时，超时自动取消。
  - question: 退货运费谁承担？
    answer: 质量问题由商家承担运费，非质量问题由买家承担。
    faithful:
      - 如果是质量问题，运费我们出；其他原因需要您自己承担。
      - 质量问题商家承担，否则买家承担。
    changed: 不论什么原因，运费都由买家承担。
  - question: 起送价是多少？
    answer: 外卖满20元起送，配送费3元。
    faithful:
      - 20块起送，另收3块配送费。
      - 点够二十元就能送啦。
    changed: 满30元起送，配送费3元。
  - question: 可以修改收货地址吗？
    answer: 发货前可以在订单详情页修改收货地址。
    faithful:
      - 可以的，只要还没发货，在订单详情里就能改。
      - 未发货的订单支持修改地址。
    changed: 抱歉，下单后无法修改收货地址。
  - question: 生日有什么福利？
    answer: 会员生日当月可领取一张50元无门槛券。
    faithful:
      - 生日那个月能领50元券，没有使用门槛。
      - 我们会送您一张五十元的无门槛优惠券。
    changed: 会员生日当月可以领一张30元无门槛券。

zh banking:
  - question: ATM每天最多能取多少？
    answer: 借记卡在ATM每日累计取现不超过2万元。
    faithful:
      - 一天最多两万。
      - 每日上限是20000元，单笔3000元。
    changed: 每天最多可以取5万元。
  - question: 补卡要多少钱？
    answer: 补卡工本费为10元/张。
    faithful:
      - 每张收十元工本费。
      - 10块钱一张。
    changed: 补卡工本费是20元。
  - question: 客服电话是多少？
    answer: 全国统一客服热线为95588，24小时提供服务。
    faithful:
      - 请拨打95588。
      - 95588，全天都有人工。
    changed: 客服热线是95566。
  - question: 转账多久到账？
    answer: 行内转账实时到账，跨行转账一般2小时内到账。
    faithful:
      - 同行马上到，跨行两小时以内。
      - 跨行一般不超过2个小时。
    changed: 行内实时到账，跨行一般24小时内到账。
  - question: 逾期利息怎么算？
    answer: 逾期部分按日利率0.05%计收利息。
    faithful:
      - 每天收0.05%。
      - 日息万分之五。
    changed: 逾期按日利率0.1%计息。
  - question: 还款有宽限期吗？
    answer: 有，到期还款日后3天内还清视为按时还款。
    faithful:
      - 有的，宽限三天。
      - 我们提供3天宽限期。
    changed: 有，宽限期是5天。
  - question: 开户需要带什么？
    answer: 请携带本人有效身份证到任一网点办理。
    faithful:
      - 带上身份证就行。
      - 需要您本人的身份证原件。
    changed: 需要携带护照和居住证。
  - question: 短信提醒收费吗？
    answer: 短信提醒服务目前免费。
    faithful:
      - 不收费的。
      - 是免费的，放心使用。
    changed: 收费，每月3元。
  - question: 可以代办挂失吗？
    answer: 正式挂失须本人办理，不可代办。
    faithful:
      - 不可以，必须本人来。
      - 挂失不能由他人代办。
    changed: 可以由家人代办挂失。
  - question: 分期可以分几期？
    answer: 账单分期可选3期、6期或12期。
    faithful:
      - 有3期、6期、12期三种。
      - 可以分三期、六期或十二期。
    changed: 可以分3期、6期或24期。
  - question: 还款日是哪天？
    answer: 每月18日为最后还款日。
    faithful:
      - 每个月18号。
      - 请在每月十八号前还款。
    changed: 最后还款日是每月28日。
  - question: 怎么查开户行？
    answer: 登录手机银行，点击“账户”—“账户详情”即可查看。
    faithful:
      - 在手机银行的账户详情里能看到，先点账户。
      - 进入“账户”，再点“账户详情”。
    changed: 登录手机银行，点击“服务”—“网点地图”查看。
  - question: 贷款年龄有什么要求？
    answer: 借款人年龄须在22至55周岁之间。
    faithful:
      - 22到55岁都可以申请。
      - 需年满22周岁且不超过55周岁。
    changed: 借款人年龄须在18至65周岁之间。
  - question: 大额取现需要预约吗？
    answer: 取现5万元以上需提前一天预约。
    faithful:
      - 需要，五万以上要提前1天约。
      - 超过5万的话得提前一天预约。
    changed: 需要，取现20万元以上需提前一天预约。
  - question: 小额免密的额度是多少？
    answer: 单笔1000元及以下的交易可免密支付。
    faithful:
      - 每笔不超过一千元就不用输密码。
      - 额度是单笔1000元，您也可以在App里关闭该功能。
    changed: 单笔500元及以下可以免密支付。
  - question: 卡被吞了多久内可以领回？
    answer: 请在吞卡次日起4个工作日内，持身份证到机具所属网点领取。
    faithful:
      - 从第二天算起四个工作日内，带身份证去网点领就行。
      - 4个工作日内哦，逾期卡片会被销毁。
    changed: 请在7个工作日内持身份证到网点领取。
  - question: 信用卡取现手续费多少？
    answer: 境内取现按金额的1%收取，最低10元。
    faithful:
      - 收1%，不足10元按10元算。
      - 手续费是取现金额的百分之一。
    changed: 境内取现按2.5%收取，最低10元。
  - question: 定期可以提前支取吗？
    answer: 可以提前支取，提前支取部分按活期利率计息。
    faithful:
      - 能取，不过取出来的那部分只能按活期算利息。
      - 支持提前支取，利息按活期计算。
    changed: 定期存款到期前不能支取。
  - question: 房贷最长能贷多少年？
    answer: 个人住房贷款期限最长30年，且到期时借款人不超过70周岁。
    faithful:
      - 最多三十年。
      - 最长30年，同时要求还清时年龄不超过70岁。
    changed: 房贷最长可以贷25年。
  - question: 基金赎回几点前算当天？
    answer: 交易日15:00前提交的赎回申请按当日净值计算。
    faithful:
      - 下午三点之前提交就算当天的。
      - 请在交易日15点前操作。
    changed: 交易日14:30前提交的按当日净值计算。

zh software:
  - question: 试用期多久？
    answer: 新用户可免费试用14天，到期后自动转为免费版。
    faithful:
      - 可以免费用两周。
      - 试用期是14天，专业版每月39元。
    changed: 新用户可以免费试用7天。
  - question: 单个文件最大多大？
    answer: 单个文件不能超过500MB。
    faithful:
      - 上限500M。
      - 最大支持500MB的文件。
    changed: 单个文件最大2GB。
  - question: 如何修改密码？
    answer: 依次进入设置-账号与安全-修改密码，验证手机号后即可修改。
    faithful:
      - 在设置里点账号与安全，再选修改密码。
      - 设置 > 账号与安全 > 修改密码。
    changed: 依次进入设置-隐私中心-修改密码。
  - question: 有Mac版吗？
    answer: 暂时没有Mac客户端，可使用网页版。
    faithful:
      - 目前还没有，您可以先用网页版。
      - 抱歉，暂未推出Mac版。
    changed: 有的，官网可以下载Mac版。
  - question: 哪个版本支持私有化部署？
    answer: 私有化部署仅旗舰版提供。
    faithful:
      - 需要购买旗舰版。
      - 只有旗舰版可以。
    changed: 专业版就支持私有化部署。
  - question: 接口调用频率限制是多少？
    answer: 每个应用每分钟最多调用300次。
    faithful:
      - 一分钟300次。
      - 上限为每分钟三百次，超出会返回429。
    changed: 每分钟最多调用1000次。
  - question: 商务合作邮箱是什么？
    answer: 商务合作请联系bd@lanhu.example。
    faithful:
      - 请发邮件到 bd@lanhu.example 。
      - 邮箱：bd@lanhu.example
    changed: 请联系sales@lanhu.example。
  - question: 聊天记录保存多久？
    answer: 云端聊天记录保存90天，会员可永久保存。
    faithful:
      - 三个月，会员是永久的。
      - 普通用户保留九十天。
    changed: 云端记录保存180天。
  - question: 会自动续费吗？
    answer: 连续包月会在到期前24小时自动扣费。
    faithful:
      - 会的，到期前一天自动扣款。
      - 连续包月是会自动续费的。
    changed: 不会自动续费。
  - question: 一个群最多多少人？
    answer: 普通群上限500人，企业群上限2000人。
    faithful:
      - 普通群最多五百人，企业群两千。
      - 一般是500人。
    changed: 普通群上限2000人，企业群上限500人。
  - question: 支持哪些系统？
    answer: 客户端支持Windows、macOS和Linux。
    faithful:
      - Windows、Mac、Linux都有。
      - 可在Linux、Windows和macOS上使用。
    changed: 只支持Android和iOS。
  - question: 官网地址是什么？
    answer: 请访问www.lanhu.example了解详情。
    faithful:
      - 官网是 https://www.lanhu.example
      - lanhu.example
    changed: 官网是www.lanhu-app.example。
  - question: 需要实名认证吗？
    answer: 根据规定，所有用户均须完成实名认证。
    faithful:
      - 需要的。
      - 是的，必须实名认证后才能使用。
    changed: 不需要实名认证。
  - question: 数据存在哪里？
    answer: 所有数据存储在阿里云杭州机房。
    faithful:
      - 存放在杭州的阿里云上。
      - 我们用的是阿里云，机房在杭州。
    changed: 数据存储在腾讯云深圳机房。
  - question: 历史版本能保留多少个？
    answer: 每个文档最多保留最近50个历史版本。
    faithful:
      - 最近的五十个版本都会保留。
      - 上限是50个，更早的会被自动清理。
    changed: 每个文档最多保留100个历史版本。
  - question: 怎么开启深色模式？
    answer: 点击头像，选择「外观」，再切换到「深色」即可。
    faithful:
      - 点一下头像，在外观里选深色就好啦。
      - 头像 → 外观 → 深色。
    changed: 点击头像，选择「实验室」，再切换到「夜间」即可。
  - question: 用户名多久可以改一次？
    answer: 用户名每90天可修改一次。
    faithful:
      - 九十天改一次。
      - 每隔90天才能再改哦。
    changed: 用户名每30天可以修改一次。
  - question: 会员可以转让吗？
    answer: 会员权益仅限本账号使用，不支持转让。
    faithful:
      - 不可以转让哦，只能本账号用。
      - 很抱歉，会员无法转给其他账号。
    changed: 可以，在会员中心就能转让。
  - question: 学生认证后多少钱？
    answer: 通过学生认证后，年费由198元降至99元。
    faithful:
      - 认证后一年只要99元。
      - 学生价是99元/年，原价198元。
    changed: 学生认证后年费为129元。
  - question: 审核需要多长时间？
    answer: 应用提交后，我们会在3个工作日内完成审核并短信通知。
    faithful:
      - 一般三个工作日内出结果，会有短信通知您。
      - 最多3个工作日。
    changed: 审核一般需要7个工作日。

zh health:
  - question: 门诊几点上班？
    answer: 门诊时间为周一至周五8:00-17:30。
    faithful:
      - 工作日早上8点到下午5点半。
      - 早上八点开始，周末休息。
    changed: 门诊时间是周一至周五9:00-17:30。
  - question: 做B超要憋尿吗？
    answer: 做盆腔B超需要提前憋尿。
    faithful:
      - 需要的，盆腔B超要先憋尿。
      - 要憋尿哦。
    changed: 做B超不用憋尿。
  - question: 住院押金多少？
    answer: 医保患者押金3000元，自费患者5000元。
    faithful:
      - 有医保交三千，自费交五千。
      - 医保3000元，自费5000元。
    changed: 医保患者押金3000元，自费患者8000元。
  - question: 这个药怎么吃？
    answer: 口服，一次1片，一日2次。
    faithful:
      - 每天两次，每次一片。
      - 一天吃2次，一次1片就行。
    changed: 口服，一次3片，一日2次。
  - question: 抽血在几楼？
    answer: 采血室在门诊二楼。
    faithful:
      - 请上2楼。
      - 门诊楼2层。
    changed: 采血室在门诊四楼。
  - question: 骨科专家是谁？
    answer: 骨科由赵明远主任坐诊。
    faithful:
      - 是赵明远医生。
      - 赵主任。
    changed: 骨科由孙志强主任坐诊。
  - question: 服药期间能喝酒吗？
    answer: 服药期间及停药后7天内禁止饮酒。
    faithful:
      - 不能喝，停药后一周内也不行。
      - 服药期间请不要喝酒。
    changed: 可以少量喝酒。
  - question: 第二针间隔多久？
    answer: 第二针应在第一针接种后21至28天内完成。
    faithful:
      - 间隔21-28天。
      - 隔三到四周打第二针。
    changed: 第二针需间隔56天。
  - question: 拔牙后多久能吃东西？
    answer: 拔牙后2小时内不要进食，24小时内不要刷牙。
    faithful:
      - 两小时后就可以吃了。
      - 2小时内别吃东西，当天不要刷牙。
    changed: 拔牙后6小时内不要进食。
  - question: 皮肤过敏挂什么科？
    answer: 建议挂皮肤科。
    faithful:
      - 您可以挂皮肤科。
      - 去皮肤科看看。
    changed: 建议挂内科。
  - question: 体检套餐多少钱？
    answer: 基础套餐399元，全面套餐1299元。
    faithful:
      - 基础的399，全面的1299。
      - 399元起。
    changed: 基础套餐599元，全面套餐1299元。
  - question: 可以退号吗？
    answer: 就诊前一天17:00前可在线退号。
    faithful:
      - 可以，前一天下午5点前在线操作就行。
      - 能退的，截止到就诊前一天17点。
    changed: 挂号后不能退号。
  - question: 出院结算在哪里办？
    answer: 请到住院部一楼5号窗口办理出院结算。
    faithful:
      - 在住院部1楼的5号窗口。
      - 您去住院部一层，找五号窗口就可以。
    changed: 请到住院部一楼8号窗口办理。
  - question: 献血间隔要多久？
    answer: 两次捐献全血的间隔不少于6个月。
    faithful:
      - 全血至少要隔半年。
      - 需要间隔六个月以上。
    changed: 两次献全血间隔不少于3个月。
  - question: 慢性病一次能开多少药？
    answer: 病情稳定的慢性病患者，一次最多可开12周的药量。
    faithful:
      - 稳定的话最多能开十二周的。
      - 最长12周，大约三个月的量。
    changed: 慢性病一次最多开4周的药。
  - question: 核磁检查能戴首饰吗？
    answer: 不能，检查前须取下所有金属物品。
    faithful:
      - 不可以哦，金属的东西都要摘掉。
      - 做核磁不能戴首饰。
    changed: 可以戴，不影响检查。
  - question: 洗牙多少钱？
    answer: 超声波洁牙每次180元，含抛光。
    faithful:
      - 一次180块，抛光也包含在内。
      - 费用是180元/次。
    changed: 超声波洁牙每次280元。
  - question: 夜间门诊开到几点？
    answer: 夜间门诊开放至21:30，之后请前往急诊。
    faithful:
      - 到晚上九点半，再晚就要去急诊了。
      - 21:30结束。
    changed: 夜间门诊开到22:30。
