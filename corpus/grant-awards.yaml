workbook: foundation-grants-export
tables:
  grants:
    names: Grants; grant; Awards
    rows: grant/grants; award/awards
    columns:
      id: id | Grant Id; grant_id | grant id
      title: name | Title; title | title | values Clean Wells; Night Shelter; Reading Buddies; Seed Bank; Mobile Clinic
      org: link charities | Awarded To; recipient_id | charity; recipient
      fund: link funds | Funded From; fund_id | fund
      off: link officers | Managed By; officer_id | officer
      amt: money 2000..300000 | Amount; amount | amount | high largest | low smallest | verbs awarded
      st: category | Status; status | status | values Active; Finished; Frozen
  pays:
    names: Payments; payment; Disbursements
    rows: payment/payments; disbursement/disbursements; instalment/instalments
    columns:
      id: id | Payment Id; payment_id | payment id
      grant: link grants | Grant Id; grant_id | grant
      dt: date 2021..2025 | Payment Date; paid_on | payment date | high latest | low first
      amt: money 500..80000 | Amount; amount | amount | high largest | verbs paid
      how: category | Method; method | method | values Wire; Cheque; Card
      st: category | Status; status | status | values Cleared; Queued; Bounced
  charities:
    names: Charities; charity; Nonprofits
    rows: charity/charities; nonprofit/nonprofits
    columns:
      id: id | Charity Id; charity_id | charity id
      name: name | Name; name | name | values Open Hands; River Trust; Bright Start; Common Ground
      city: city | City; city | city | values Accra; Leeds
      ctry: country | Country; country | country | values Ghana; Nepal
      email: email | Email; email | email
      vols: amount 2..900 | Volunteers; volunteers | volunteers | units volunteers
  funds:
    names: Funds; fund; Endowments
    rows: fund/funds; endowment/endowments
    columns:
      id: id | Fund Id; fund_id | fund id
      name: name | Name; name | name | values Future Fund; Harvest Fund; Legacy Pool; Rapid Relief
      donor: link donors | Set Up By; founder_id | donor; founder
      theme: category | Theme; theme | theme | values Health; Education; Climate
      bal: money 10000..5000000 | Balance; balance | balance
  donors:
    names: Donors; donor; Benefactors
    rows: donor/donors; benefactor/benefactors
    columns:
      id: id | Donor Id; donor_id | donor id
      fn: firstname | First Name; first_name | first name | values Agnes; Rafael
      ln: lastname | Last Name; last_name | last name | values Whitby; Lobo
      city: city | City; city | city | values Leeds; Geneva
      ctry: country | Country; country | country | values Switzerland=Swiss; Ghana
      phone: phone | Phone; phone | phone
  officers:
    names: Officers; officer; Staff
    rows: officer/officers; staff member/staff members
    columns:
      id: id | Officer Id; officer_id | officer id
      fn: firstname | First Name; first_name | first name | values Tomas; Esi
      ln: lastname | Last Name; last_name | last name | values Reyl; Boateng
      title: category | Title; title | title; job title | values Associate; Manager; Director
      email: email | Email; email | email
      phone: phone | Phone; phone | phone
questions: |
  total amount of all grants => sum(amt)
  total amount of all payments => from pays sum(amt)
  What are the titles and amounts of the active awards, ordered by amount descending? => title, amt where st = 'Active' sort amt desc
  What are the names and balances of the funds, ordered by balance? => from funds name, bal sort bal asc
  What are the names and cities of the nonprofits in Nepal? => from charities name, city where ctry = 'Nepal'
  Show the title and the number of officers. => from officers title, count
  Show the country and the number of donors. => from donors ctry, count
  charities per country => from charities ctry, count
  Find the average, minimum and maximum amount of the disbursements. => from pays avg(amt), min(amt), max(amt)
  Find the average, minimum and maximum number of volunteers. => from charities avg(vols), min(vols), max(vols)
  instalments by status => from pays st, count
  grant amount by status => st, sum(amt)
  Who are the directors? => from officers fn, ln where title = 'Director'
  Who are our Swiss benefactors? => from donors fn, ln where ctry = 'Switzerland'
  donors in Leeds => from donors * where city = 'Leeds'
  charities in Leeds => from charities * where city = 'Leeds'
  River Trust email => from charities email where name = 'River Trust'
  email of the officer Esi Boateng => from officers email where fn = 'Esi' and ln = 'Boateng'
  phone of the donor Agnes Whitby => from donors phone where fn = 'Agnes' and ln = 'Whitby'
  staff phone list with last names => from officers ln, phone
  Which endowment has the highest balance? => from funds name sort bal desc limit 1
  balance by theme => from funds theme, sum(bal)
  Which charity has the most volunteers? => from charities name sort vols desc limit 1
  amount paid per year => from pays year(dt), sum(amt)
  bounced cheque payments => from pays * where st = 'Bounced' and how = 'Cheque'
  Which grant is the smallest? => title sort amt asc limit 1
  How many funds are there? => from funds count
  Count the staff members. => from officers count
  List the distinct cities of the donors. => from donors distinct city
  What is the most common payment method? => from pays how, count sort count desc limit 1
  Which themes have more than 2 funds? => from funds theme, count having count > 2
  What is the status of Seed Bank? => st where title = 'Seed Bank'
  What is the status of payment 93? => from pays st where id = 93
  Return the titles of grants with an amount above the average. => title where amt > avg
  Give the last names of benefactors in reverse alphabetical order. => from donors ln sort ln desc
  How many nonprofits in Ghana have over 50 volunteers? => from charities count where ctry = 'Ghana' and vols > 50
  Who manages Clean Wells? => off.fn, off.ln where title = 'Clean Wells'
  Who set up the Harvest Fund? => from funds donor.fn, donor.ln where name = 'Harvest Fund'
  Who manages the most grants? => off.fn, off.ln, count sort count desc limit 1
  Which charity received Night Shelter? => org.name where title = 'Night Shelter'
  Show the charity name and the total amount awarded. => org.name, sum(amt)
  Show the grant title and the number of payments. => from pays grant.title, count
  Show the fund name and the number of grants. => fund.name, count
  grant amount by charity country => org.ctry, sum(amt)
  grant amount by donor country => fund.donor.ctry, sum(amt)
  payment amount by fund theme => from pays grant.fund.theme, sum(amt)
  How much has been paid to Open Hands in cleared payments? => from pays sum(amt) where grant.org.name = 'Open Hands' and st = 'Cleared'
  What are the titles of the grants funded from Rapid Relief? => title where fund.name = 'Rapid Relief'
  dates and amounts of the payments for Mobile Clinic => from pays dt, amt where grant.title = 'Mobile Clinic'
  How many queued payments belong to frozen grants? => from pays count where st = 'Queued' and grant.st = 'Frozen'
  Which funds did Rafael Lobo set up? => from funds name where donor.fn = 'Rafael' and donor.ln = 'Lobo'
  Find the names of charities with at least 3 grants. => org.name, count having count >= 3
  average grant amount by officer title => off.title, avg(amt)
  List the title, recipient email and officer email of frozen grants. => title, org.email, off.email where st = 'Frozen'
  top 3 charities by amount paid last year => from pays grant.org.name, sum(amt) where dt = {last year} sort sum(amt) desc limit 3
  total fund balance by founder city => from funds donor.city, sum(bal)
  How many different charities have had education grants? => distinct(org) where fund.theme = 'Education'
  When was the first payment on Reading Buddies? => from pays min(dt) where grant.title = 'Reading Buddies'
  number of payments on grants managed by Tomas Reyl => from pays count where grant.off.fn = 'Tomas' and grant.off.ln = 'Reyl'
  each theme's share of the amount awarded => fund.theme, share(sum(amt))
  Which fund paid for the largest grant? => fund.name sort amt desc limit 1
  area chart of cumulative payments amount by month => from pays month(dt), running(sum(amt))
  how many people did Clean Wells help => none
  Bright Start's website => none
