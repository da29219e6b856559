workbook: customs-trade-flows
tables:
  trade:
    names: Trade; customs_declarations
    rows: declaration/declarations; shipment/shipments; record/records
    columns:
      no: code | Declaration No; declaration_no | declaration number
      d: date 2019..2025 | Date; clearance_date | date | high latest | low earliest | verbs cleared
      dir: category | Flow; trade_flow | flow; direction | values Import=imports; Export=exports; Re-export
      ptn: country | Partner; partner_country | partner; country | values China=Chinese; Turkey=Turkish; Vietnam=Vietnamese; Morocco=Moroccan; Sweden=Swedish
      com: category | Commodity; commodity | commodity; goods | values Frozen Fish; Steel Pipe; Cotton Yarn; Timber; Steel Sheet; Frozen Fruit
      mode: category | Transport; transport_mode | transport; mode | values Sea; Air; Rail; Road | by by
      port: category | Port; port_of_entry | port | values Northport; Eastbay; Inland Depot | by through
      co: company blanks | Trader; trader | trader; firm | values Meridian Trading; Osprey Goods; Vantor
      val: money 800..2400000 | Value; customs_value | value | high most valuable | verbs worth
      kg: amount 20..400000 | Net Weight; net_weight_kg | weight | high heaviest | low lightest | more heavier than | units kg
      duty: money 0..190000 | Duty; duty_paid | duty
      rate: percent 0.0..25.0 | Tariff Rate; tariff_rate | tariff
      chk: flag | Inspected; inspected | inspection | yes were inspected | no were not inspected
questions: |
  What commodity and value were declared on CD-77310? => com, val where no = 'CD-77310'
  trader behind declaration CD-10482 => co where no = 'CD-10482'
  To which partners do we send timber exports by rail? => distinct ptn where com = 'Timber' and dir = 'Export' and mode = 'Rail'
  inspected air imports from Turkey => * where chk = yes and mode = 'Air' and dir = 'Import' and ptn = 'Turkey'
  Display date, partner and duty for Vantor's shipments through Eastbay. => d, ptn, duty where co = 'Vantor' and port = 'Eastbay'
  Which transport modes are used for frozen fish? => distinct mode where com = 'Frozen Fish'
  What was the total value of imports from China in 2023? => sum(val) where dir = 'Import' and ptn = 'China' and d = {2023}
  mean tariff on Vietnamese cotton yarn => avg(rate) where ptn = 'Vietnam' and com = 'Cotton Yarn'
  How many traders export to Sweden? => distinct(co) where dir = 'Export' and ptn = 'Sweden'
  sea shipments heavier than 100,000 kg, how many => count where mode = 'Sea' and kg > 100000
  What is the most duty ever paid on a single steel pipe declaration? => max(duty) where com = 'Steel Pipe'
  median value of re-export records at Northport => median(val) where dir = 'Re-export' and port = 'Northport'
  What is the export value for each commodity going to Morocco? => com, sum(val) where dir = 'Export' and ptn = 'Morocco'
  net weight by port and transport, imports => port, mode, sum(kg) where dir = 'Import'
  Per partner, how many declarations were inspected and what duty did they pay? => ptn, count, sum(duty) where chk = yes
  number of commodities traded with each partner in 2022 => ptn, distinct(com) where d = {2022}
  How do imports and exports with Turkey compare in total value? => dir, sum(val) where dir in ('Import', 'Export') and ptn = 'Turkey'
  highest tariff rate per commodity for Chinese goods => com, max(rate) where ptn = 'China'
  Who are our five biggest export partners by value? => ptn, sum(val) where dir = 'Export' sort sum(val) desc limit 5
  heaviest road shipment of 2024 => * where mode = 'Road' and d = {2024} sort kg desc limit 1
  Which port collects the least duty on timber? => port, sum(duty) where com = 'Timber' sort sum(duty) asc limit 1
  traders by number of inspected declarations, most first => co, count where chk = yes sort count desc
  What commodity was in the most valuable air shipment? => com where mode = 'Air' sort val desc limit 1
  2 commodities with the lowest average import tariff => com, avg(rate) where dir = 'Import' sort avg(rate) asc limit 2
  Show yearly trade value with Vietnam, split by flow. => year(d), dir, sum(val) where ptn = 'Vietnam'
  duty collected at Eastbay between January and March 2025 => sum(duty) where port = 'Eastbay' and d between {January} and {March 2025}
  In which month did steel sheet imports peak by weight? => month(d), sum(kg) where com = 'Steel Sheet' and dir = 'Import' sort sum(kg) desc limit 1
  Osprey Goods declarations cleared this week => * where co = 'Osprey Goods' and d = {this week}
  When did the first rail shipment with China clear? => min(d) where mode = 'Rail' and ptn = 'China'
  export value before 2021 by port => port, sum(val) where dir = 'Export' and d < {2021}
  What is the total weight of commodities that start with Frozen? => sum(kg) where com starts 'Frozen'
  imports worth over 500k with no trader listed => * where dir = 'Import' and val > 500000 and co blank
  How many uninspected declarations have a value above the average? => count where chk = no and val > avg
  duty from all partners except China and Turkey => sum(duty) where ptn not in ('China', 'Turkey')
  Which Northport shipments went by air or weigh under 100 kg? => * where port = 'Northport' and (mode = 'Air' or kg < 100)
  count of imports with tariff between 5% and 10% => count where dir = 'Import' and rate between 5 and 10
  With which partners did exports exceed 5 million in 2024? => ptn, sum(val) where dir = 'Export' and d = {2024} having sum(val) > 5000000
  traders with at least 6 inspected shipments => co, count where chk = yes having count >= 6
  Which commodities come from fewer than 3 import partners? => com, distinct(ptn) where dir = 'Import' having distinct(ptn) < 3
  ports whose average sea shipment weighs over 50,000 => port, avg(kg) where mode = 'Sea' having avg(kg) > 50000
  In which quarters was total duty lower than 200,000? => quarter(d), sum(duty) having sum(duty) < 200000
  What percentage of import value comes from China? => portion(sum(val) if ptn = 'China') where dir = 'Import'
  modal split of export weight, in percent => mode, share(sum(kg)) where dir = 'Export'
  What is the inspection rate at each port for Moroccan shipments? => port, portion(count if chk = yes) where ptn = 'Morocco'
  exports as a share of total value, per year => year(d), portion(sum(val) if dir = 'Export')
  What proportion of timber declarations paid zero duty? => portion(count if duty = 0) where com = 'Timber'
  What is the value per kg of each commodity, using total value and total weight? => com, sum(val) / sum(kg)
  value plus duty, summed for Swedish imports => sum(val + duty) where ptn = 'Sweden' and dir = 'Import'
  Which sea shipment has the highest value relative to its weight? => * where mode = 'Sea' sort val / kg desc limit 1
  total duty over total value by partner, imports only => ptn, sum(duty) / sum(val) where dir = 'Import'
  What would a 12% levy on the total value of steel pipe imports raise? => sum(val) * 0.12 where com = 'Steel Pipe' and dir = 'Import'
  declarations with value per kg above 50 => * where val / kg > 50
  For each partner, which commodity leads in export value? => ptn, com, sum(val) where dir = 'Export' sort sum(val) desc limit 1 per ptn
  cumulative import duty by month, this year => month(d), running(sum(duty)) where dir = 'Import' and d = {this year}
  At what rate did exports to Sweden grow each year by value? => year(d), growth(sum(val)) where dir = 'Export' and ptn = 'Sweden'
  quarterly swing in frozen fish weight versus the prior quarter => quarter(d), change(sum(kg)) where com = 'Frozen Fish'
  Pick out the three heaviest shipments through each port. => * sort kg desc limit 3 per port
  top partner each year by import value => year(d), ptn, sum(val) where dir = 'Import' sort sum(val) desc limit 1 per year(d)
  How many Meridian Trading shipments did not travel by sea? => count where co = 'Meridian Trading' and mode != 'Sea'
  total exports to Brazil by value => sum(val) where dir = 'Export' and ptn = missing 'Brazil'
  What is the tariff rate on the latest cotton yarn import? => rate where com = 'Cotton Yarn' and dir = 'Import' sort d desc limit 1
  Which vessel carried the timber to Sweden? => none
---
workbook: leisure-club-members
tables:
  members:
    names: Members; gym_members
    rows: member/members
    columns:
      id: id | Member ID; member_id | member number
      name: person | Name; full_name | name
      mail: email blanks | Email; email | email
      club: category | Club; home_club | club; gym | values Central; Waterside; Northgate; Airport Road | by at
      plan: category | Plan; membership_plan | plan; membership | values Off-peak; Standard; Premium; Student
      sex: category | Gender; gender | gender | values Female=women; Male=men
      age: level 16..82 | Age; age | age | high oldest | low youngest | more older than | less younger than
      j: date 2017..2025 | Join Date; join_date | join date | high newest | verbs joined
      last: date 2024..2025 | Last Visit; last_visit | last visit | verbs last visited
      fee: money 15..95 | Monthly Fee; monthly_fee | fee; fees
      v: amount 0..320 | Visits; total_visits | visits | high most active
      cl: amount 0..140 | Classes; classes_attended | classes | verbs attended
      pt: flag | Personal Trainer; has_trainer | trainer | yes have a personal trainer | no have no trainer
      can: flag | Cancelled; cancelled | cancellation | yes have cancelled | no have not cancelled
questions: |
  What plan is Dev Malhotra on, and at which club? => plan, club where name = 'Dev Malhotra'
  email for member 6034 => mail where id = 6034
  Which Premium members at Waterside have cancelled? Names, please. => name where plan = 'Premium' and club = 'Waterside' and can = yes
  plans held by members older than 70 => distinct plan where age > 70
  Give me names and emails of students with fewer than 5 visits. => name, mail where plan = 'Student' and v < 5
  all women at Northgate with a personal trainer => * where sex = 'Female' and club = 'Northgate' and pt = yes
  What is the total monthly fee income from members who have not cancelled? => sum(fee) where can = no
  average visits, men under 30 => avg(v) where sex = 'Male' and age < 30
  How many Off-peak members have attended 0 classes? => count where plan = 'Off-peak' and cl = 0
  youngest age on the Premium plan at Central => min(age) where plan = 'Premium' and club = 'Central'
  What is the median number of classes for members with a trainer? => median(cl) where pt = yes
  classes attended in total at Airport Road by women => sum(cl) where club = 'Airport Road' and sex = 'Female'
  How many members have cancelled at each club? => club, count where can = yes
  average age by plan and gender => plan, sex, avg(age)
  At Central, what are the total visits and total classes for each plan? => plan, sum(v), sum(cl) where club = 'Central'
  median visits, cancelled versus not, Standard plan => can, median(v) where plan = 'Standard'
  What is the highest fee paid at each club by members under 25? => club, max(fee) where age < 25
  Who is the most active member at Waterside? => name where club = 'Waterside' sort v desc limit 1
  5 newest Premium members => * where plan = 'Premium' sort j desc limit 5
  Which plan is the least popular among women over 50? => plan, count where sex = 'Female' and age > 50 sort count asc limit 1
  clubs ranked by fee income, cancellations excluded => club, sum(fee) where can = no sort sum(fee) desc
  How old is the member with the most classes? => age sort cl desc limit 1
  Northgate member names, Z to A => name where club = 'Northgate' sort name desc
  How many students joined in September 2024? => count where plan = 'Student' and j = {September 2024}
  new members per quarter at Airport Road => quarter(j), count where club = 'Airport Road'
  Who hasn't cancelled but last visited before October 2024? => name where can = no and last < {October 2024}
  most common joining month of the year => monthOfYear(j), count sort count desc limit 1
  What is the average number of visits by join year for Premium members? => year(j), avg(v) where plan = 'Premium'
  members with a last visit in the past 2 weeks, count by club => club, count where last = {past 2 weeks}
  How many members at Central have no email address? => count where club = 'Central' and mail blank
  members whose email contains gmail and who have cancelled => * where mail contains 'gmail' and can = yes
  Who has attended more classes than they have visits? => name where cl > v
  count of Standard members paying above the average fee => count where plan = 'Standard' and fee > avg
  Which members are younger than 18 or older than 75? => * where (age < 18 or age > 75)
  mean visits for ages 35–44, Student and Off-peak plans excluded => avg(v) where age between 35 and 44 and plan not in ('Student', 'Off-peak')
  Which clubs have more than 20 members with a trainer? => club, count where pt = yes having count > 20
  plans whose men average under 50 visits => plan, avg(v) where sex = 'Male' having avg(v) < 50
  Which clubs take at least 4,000 in fees from Premium members? => club, sum(fee) where plan = 'Premium' having sum(fee) >= 4000
  join months with 10+ members who cancelled => month(j), count where can = yes having count >= 10
  For which club and plan pairs is the average age over 45? => club, plan, avg(age) having avg(age) > 45
  What is the cancellation rate on each plan at Northgate? => plan, portion(count if can = yes) where club = 'Northgate'
  percent of members over 60 with a trainer => portion(count if pt = yes) where age > 60
  What share of all classes were attended by women? => portion(sum(cl) if sex = 'Female')
  each plan's weight in Waterside fee income, as a percentage => plan, share(sum(fee)) where club = 'Waterside'
  Which join year has the highest cancellation rate? => year(j), portion(count if can = yes) sort portion(count if can = yes) desc limit 1
  What is the total monthly fee times 12 for each club? => club, sum(fee) * 12
  classes per visit on totals, by plan => plan, sum(cl) / sum(v)
  For cancelled members, what is the average number of days from joining to last visit? => avg(last - j) where can = yes
  name and visits minus classes for Premium members => name, v - cl where plan = 'Premium'
  What is the age gap between the oldest and youngest student? => max(age) - min(age) where plan = 'Student'
  members whose last visit came within 60 days of joining => * where last - j <= 60
  Who are the top three members by visits at each club? => club, name sort v desc limit 3 per club
  cumulative joiners by month for Central in 2024 => month(j), running(count) where club = 'Central' and j = {2024}
  How did the number of women joining grow from year to year? => year(j), growth(count) where sex = 'Female'
  oldest member with a trainer on every plan => * where pt = yes sort age desc limit 1 per plan
  What is the quarter-to-quarter difference in Student signups? => quarter(j), change(count) where plan = 'Student'
  When did Dev Malhotra join, and when was his last visit? => j, last where name = 'Dev Malhotra'
  how many members have at least 100 visits and no trainer => count where v >= 100 and pt = no
  How much weight have the Premium members lost? => none
