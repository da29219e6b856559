workbook: visitor-book
tables:
  v:
    names: Visitors; reception_log; Sign-in Sheet
    rows: visit/visits; sign-in/sign-ins
    columns:
      num: id | Badge No; badge_id; Pass | badge number
      who: person | Visitor; visitor_nm; Name | visitor; guest | values Anton Kress; Lily Oyelaran
      co: company blanks | Company; org; From | company; organisation | values Brisk Catering; Kent Audit | by from
      host: person | Host; host_nm; Visiting | host | values Diane Foley; Max Reuter | by to see; hosted by
      why: category | Purpose; visit_type; Reason | purpose | values Meeting=meetings; Interview=candidates=interviews; Contractor=contractors=maintenance; Delivery; Tour=tours
      bld: category | Building; bldg; Entrance | building | values Main; Annex; Labs
      flr: grade 0..8 | Floor; floor; Level | floor
      at: datetime 2024..2025 | Signed In; in_ts; Arrival | arrival; sign-in time | high latest; last | low earliest; first | verbs arrived; signed in; visited
      mins: level blanks 5..540 | Stay (min); dur_min; Time on Site | stay; time on site | high longest | low shortest | verbs stayed | units minutes
      wait: level 0..45 | Wait (min); lobby_min; Lobby Wait | wait | verbs waited
      nda: flag | NDA Signed; nda_yn; NDA | NDA | yes signed an NDA | no did not sign an NDA
      car: flag | Parked; used_parking; Car | parking | yes came by car; used parking | no did not park
questions: |
  Who did Anton Kress come to see? => host where who = 'Anton Kress'
  fire drill!! everyone who signed in to the Annex today => * where bld = 'Annex' and at = {today}
  companies that have visited Diane Foley => distinct co where host = 'Diane Foley'
  names of Labs visitors who did not sign an NDA => who where bld = 'Labs' and nda = no
  how many visits from Kent Audit => count where co = 'Kent Audit'
  and how many separate people from Kent Audit => distinct(who) where co = 'Kent Audit'
  How long are candidates kept waiting in the lobby? => avg(wait) where why = 'Interview'
  total time Brisk Catering spent on site in March => sum(mins) where co = 'Brisk Catering' and at = {March}
  contractors who came by car last week, number => count where why = 'Contractor' and car = yes and at = {last week}
  sign-ins by building and purpose => bld, why, count
  stay by reason => why, avg(mins)
  visits and unique visitors per host => host, count, distinct(who)
  Main building traffic by floor => flr, count where bld = 'Main'
  most frequent guest => who, count sort count desc limit 1
  Which host leaves people waiting longest, on average? => host, avg(wait) sort avg(wait) desc limit 1
  who was first in yesterday => who where at = {yesterday} sort at asc limit 1
  top 10 organisations by visits => co, count sort count desc limit 10
  when was Lily Oyelaran last here => max(at) where who = 'Lily Oyelaran'
  reception load by hour => hour(at), count
  weekend sign ins => * where at = {weekend}
  tours per month in 2025 => month(at), count where why = 'Tour' and at = {2025}
  never signed out, stay is blank => * where mins blank
  waited longer than they stayed => * where wait > mins
  floors 5 and up, excluding meetings => * where flr >= 5 and why != 'Meeting'
  visitors whose name starts with Al => distinct who where who starts 'Al'
  guests with more than 5 visits this year => who, count where at = {this year} having count > 5
  days with 30+ sign-ins => day(at), count having count >= 30
  NDA rate by building => bld, portion(count if nda = yes)
  what percent wait over 10 minutes => portion(count if wait > 10)
  stay minus wait on average for interviews => avg(mins - wait) where why = 'Interview'
  visits per distinct visitor => count / distinct(who)
  busiest host in each building => bld, host, count sort count desc limit 1 per bld
  visit growth by quarter => quarter(at), growth(count)
  chart of visits by weekday => weekday(at), count
  lobby wait histogram => wait
  Anton Kress's car registration => none
  which meeting room did they use => none
---
workbook: change-requests
tables:
  c:
    names: Changes; chg_calendar; CAB Register
    rows: change/changes; change request/change requests; RFC/RFCs
    columns:
      ref: code | Change No; chg_id; RFC | change number
      txt: notes | Summary; short_desc; Title | summary | values firewall rule update; database patching; certificate renewal; storage migration; switch firmware upgrade
      sys: category | System; ci_name; Affected System | system | values ERP; Email=mail; Network=LAN; Website; Payroll
      kind: category | Type; chg_type; Class | type | values Standard=routine; Normal; Emergency=urgent
      risk: category | Risk; risk_lvl; Risk Rating | risk | values High=risky; Moderate; Low=safe
      req: person | Requester; requested_by; Raised By | requester | values Ian Sloan; Petra Vos | by raised by
      app: person blanks | Approver; approved_by; Authorised By | approver | values Gail Munson | by approved by
      made: date 2024..2025 | Raised; created_dt; Logged | date raised | verbs raised; logged
      at: datetime 2024..2026 | Scheduled; planned_start; Window Start | scheduled time | high latest | low earliest | verbs scheduled
      win: amount 15..480 | Window (min); plan_min; Planned Outage | window; planned outage
      act: amount blanks 0..600 | Actual (min); act_min; Actual Outage | actual outage; outage | high longest | verbs took | units minutes
      res: category | Result; close_cd; Outcome | result | values Successful=worked; Failed=failures; Rolled Back=reverted=backed out; Upcoming=not done yet
      test: flag | Tested; was_tested; Test Evidence | testing | yes were tested | no were untested
questions: |
  what's scheduled for next weekend => * where at = {next weekend}
  who authorised CHG-3319 => app where ref = 'CHG-3319'
  For CAB I need number, summary and requester of upcoming high risk changes => ref, txt, req where res = 'Upcoming' and risk = 'High'
  systems Petra Vos has raised changes on => distinct sys where req = 'Petra Vos'
  how many got backed out on ERP => count where res = 'Rolled Back' and sys = 'ERP'
  actual outage on Website this year => sum(act) where sys = 'Website' and at = {this year}
  typical window for a routine change => avg(win) where kind = 'Standard'
  how many approvers are there => distinct(app)
  result by risk => risk, res, count
  planned and actual outage by system => sys, sum(win), sum(act)
  emergencies per requester => req, count where kind = 'Emergency'
  tested vs untested: avg outage => test, avg(act)
  Whose changes fail the most? => req, count where res = 'Failed' sort count desc limit 1
  next five upcoming by scheduled time => * where res = 'Upcoming' sort at asc limit 5
  the longest Payroll outage in minutes => max(act) where sys = 'Payroll'
  systems by change volume, least to most => sys, count sort count asc
  anything scheduled in the freeze, 15 Dec 2025 to 5 Jan 2026 => * where at between {15 Dec 2025} and {5 Jan 2026}
  failures by weekday scheduled => weekday(at), count where res = 'Failed'
  RFCs raised per month => month(made), count
  Ian Sloan's from the last 60 days by date raised => * where req = 'Ian Sloan' and made = {last 60 days}
  overran the window => * where act > win
  self approved, requester same as approver => * where req = app
  no approver and not routine => * where app blank and kind != 'Standard'
  firewall changes that were untested => * where txt contains 'firewall' and test = no
  systems with 3 or more failed or reverted changes => sys, count where res in ('Failed', 'Rolled Back') having count >= 3
  approvers who've passed over 40 => app, count having count > 40
  success rate by type => kind, portion(count if res = 'Successful')
  emergency % per quarter raised => quarter(made), portion(count if kind = 'Emergency')
  lead time in days, raised to scheduled, avg by risk => risk, avg(at - made)
  actual over planned outage overall => sum(act) / sum(win)
  longest outage for each system, show the change => * sort act desc limit 1 per sys
  running outage minutes by month => month(at), running(sum(act))
  bar graph results per system => sys, res, count
  window vs actual => win, act
  what's the rollback plan for CHG-3319 => none
  how many users were affected => none
---
workbook: printer-meters
tables:
  p:
    names: Print Jobs; print_log; Printing Report
    rows: print job/print jobs; job/jobs
    columns:
      at: datetime 2024..2025 | Printed; job_ts; Time | time | high latest | low first | verbs printed
      who: person | User; user_nm; Printed By | user | values Nell Carey; Omid Farsi
      dept: category | Department; dept_cd; Cost Centre | department | values Admissions; Finance; Estates; Marketing; Registry
      dev: link devs | Printer ID; device_id; Device Ref | printer
      doc: notes | Document; doc_name; File | document; file name | values board pack final; invoice batch; boarding pass; staff handbook draft; seating plan
      size: category | Paper; paper_sz; Paper Size | paper size | values A4; A3; Letter
      pages: amount 1..640 | Pages; page_cnt; Impressions | pages | high biggest; longest | verbs printed | units pages
      cost: money 0.01..48.00 | Cost; job_cost; Charge | cost | high most expensive | verbs spent
      col: flag | Colour; is_color; Colour? | colour flag | yes were in colour | no were black and white; were mono
      dup: flag | Duplex; is_duplex; Double Sided | duplex | yes were double sided | no were single sided
  devs:
    names: Printers; devices; MFD List
    rows: printer/printers; device/devices; copier/copiers
    columns:
      id: id | Printer ID; device_id; Device Ref | printer number
      title: name | Printer; device_nm; Queue | printer name | values Reception Laser; Library East; Post Room; Studio Plotter; Library West
      make: category | Make; mfr; Brand | make | values Ricoh; Canon; Xerox
      flr: grade 0..5 | Floor; floor; Level | floor
      ppm: level 18..90 | Speed (ppm); ppm; Pages per Minute | speed | high fastest | low slowest
      ends: date 2025..2029 | Lease End; lease_end; Contract Expiry | lease end | verbs expired
questions: |
  what did Omid Farsi print yesterday => doc where who = 'Omid Farsi' and at = {yesterday}
  Which floor is Post Room on? => from devs flr where title = 'Post Room'
  who uses the Studio Plotter => distinct who where dev.title = 'Studio Plotter'
  colour A3 jobs from Estates => * where col = yes and size = 'A3' and dept = 'Estates'
  How many pages did Marketing print in colour last month? => sum(pages) where dept = 'Marketing' and col = yes and at = {last month}
  cost run up on the Canons => sum(cost) where dev.make = 'Canon'
  how many copiers on floor 2 => from devs count where flr = 2
  average mono job size in pages => avg(pages) where col = no
  people printing at Library East, unique => distinct(who) where dev.title = 'Library East'
  recharge report: pages and cost by cost centre => dept, sum(pages), sum(cost)
  pages per printer per month => dev.title, month(at), sum(pages)
  speed by brand => from devs make, avg(ppm)
  jobs by floor and paper => dev.flr, size, count
  name and shame the top 10 users by pages => who, sum(pages) sort sum(pages) desc limit 10
  Which device is used least, in jobs? => dev.title, count sort count asc limit 1
  slowest Xerox => from devs title where make = 'Xerox' sort ppm asc limit 1
  Nell Carey's most expensive job => * where who = 'Nell Carey' sort cost desc limit 1
  leases ending next year => from devs * where ends = {next year}
  who prints on Sundays => distinct who where at = {Sundays}
  pages by hour => hour(at), sum(pages)
  Registry cost in Q1 => sum(cost) where dept = 'Registry' and at = {Q1}
  single sided and more than 100 pages => * where dup = no and pages > 100
  how much have drafts cost? file name contains draft => sum(cost) where doc contains 'draft'
  jobs on printers starting with Library, not A4 => * where dev.title starts 'Library' and size != 'A4'
  devices faster than average => from devs * where ppm > avg
  users who've spent above 200 => who, sum(cost) having sum(cost) > 200
  printers with fewer than 1000 pages this year => dev.title, sum(pages) where at = {this year} having sum(pages) < 1000
  duplex share of pages by department => dept, portion(sum(pages) if dup = yes)
  make's share of cost => dev.make, share(sum(cost))
  cost per page, colour vs not => col, sum(cost) / sum(pages)
  reams used, pages / 500 => sum(pages) / 500
  heaviest user in each department by pages => dept, who, sum(pages) sort sum(pages) desc limit 1 per dept
  are we printing less? monthly % change in pages => month(at), growth(sum(pages))
  treemap cost by dept => dept, sum(cost)
  weekly pages as a line => week(at), sum(pages)
  which printer is low on toner => none
  how many paper jams => none
---
workbook: translation-jobs
tables:
  j:
    names: Translation Jobs; tms_jobs; Localisation Tracker
    rows: job/jobs; translation/translations
    columns:
      ref: code | Job Ref; job_cd; PO | job reference
      client: company | Client; client_nm; End Customer | client | values Aster Medical; Pixel Forge
      src: category | Source Language; src_lang; From | source language | values English; German; Japanese | by from; out of
      tgt: category | Target Language; tgt_lang; Into | target language | values French; Polish; Spanish; Arabic; Korean | by into; to
      dom: category | Subject; domain; Field | subject; field | values Legal; Medical=clinical; Marketing; Technical=manuals; Games
      who: person | Translator; linguist; Assigned To | translator; linguist | values Ewa Zielinska; Luc Perrin
      due: date 2024..2026 | Deadline; due_dt; Due | deadline | verbs due
      done: date blanks 2024..2025 | Delivered; dlv_dt; Handed In | delivery date | high latest | verbs delivered
      words: amount 80..90000 | Words; word_cnt; Volume | words; volume | high biggest | low smallest | verbs translated | units words
      px: money 25..14000 | Price; client_amt; Billed (€) | revenue; price | verbs billed
      pay: money 15..9000 | Translator Fee; vendor_amt; Cost (€) | translator fees; cost | verbs paid; earned
      qa: percent blanks 70..100 | QA Score; lqa; Quality | quality; QA score | high best | low worst
      mt: flag | Machine Translated; is_mtpe; MT | machine translation | yes were machine translated; were post-edited | no were human translated
questions: |
  who can do German into Polish, based on past jobs => distinct who where src = 'German' and tgt = 'Polish'
  deadline for TJ-5120 => due where ref = 'TJ-5120'
  Luc Perrin's jobs due this week => * where who = 'Luc Perrin' and due = {this week}
  client, words and price for anything going into Arabic => client, words, px where tgt = 'Arabic'
  How many words have we done for Pixel Forge? => sum(words) where client = 'Pixel Forge'
  what do we owe, sorry, what did we pay Ewa Zielinska for jobs delivered last month => sum(pay) where who = 'Ewa Zielinska' and done = {last month}
  quality on post-edited clinical work => avg(qa) where mt = yes and dom = 'Medical'
  how many languages does Aster Medical order into => distinct(tgt) where client = 'Aster Medical'
  jobs out of Japanese, count => count where src = 'Japanese'
  volume by language pair => src, tgt, sum(words)
  billed and cost by subject => dom, sum(px), sum(pay)
  QA by linguist for French => who, avg(qa) where tgt = 'French'
  MT or human, how many of each => mt, count
  best legal translator by mean quality => who, avg(qa) where dom = 'Legal' sort avg(qa) desc limit 1
  4 biggest jobs not delivered yet (blank) => * where done blank sort words desc limit 4
  which target language brings in least => tgt, sum(px) sort sum(px) asc limit 1
  clients by words, top down => client, sum(words) sort sum(words) desc
  words delivered per month => month(done), sum(words)
  revenue due in December 2025 => sum(px) where due = {December 2025}
  overdue: deadline earlier than today and nothing handed in => * where due < {today} and done blank
  which weekday do most deadlines land on => weekday(due), count sort count desc limit 1
  delivered after the deadline => * where done > due
  cost at least as much as we billed => * where pay >= px
  Spanish or Korean, under 500 words => * where tgt in ('Spanish', 'Korean') and words < 500
  below average quality, not games => * where qa < avg and dom != 'Games'
  linguists above 100k words => who, sum(words) having sum(words) > 100000
  translators working in more than 2 subjects => who, distinct(dom) having distinct(dom) > 2
  MT share of words by delivery quarter => quarter(done), portion(sum(words) if mt = yes)
  client concentration, % of revenue each => client, share(sum(px))
  price per word by target => tgt, sum(px) / sum(words)
  margin (billed - cost) per client, lowest 3 => client, sum(px - pay) sort sum(px - pay) asc limit 3
  top linguist by volume for each target language => tgt, who, sum(words) sort sum(words) desc limit 1 per tgt
  cumulative revenue by delivery month => month(done), running(sum(px))
  heatmap source by target, job count => src, tgt, count
  words vs price => words, px
  anything into Welsh => * where tgt = missing 'Welsh'
  who proofread TJ-5120 => none
---
workbook: onboarding-tasks
tables:
  t:
    names: Tasks; onboarding_checklist; Joiner Tasks
    rows: task/tasks; to-do/to-dos
    columns:
      num: id | Task ID; task_id; No | task number
      what: category | Task; task_nm; Step | step | values Laptop Setup=laptop; Background Check=vetting; Contract Signing; Payroll Setup; Induction=orientation; Badge Photo
      who: link st | Starter ID; hire_id; Joiner Ref | starter
      team: category | Owner Team; resp_team; Responsible | owner team | values IT; HR; Security; Facilities
      own: person blanks | Assignee; assigned_to; Owner | assignee | values Lou Barnes; Chen Wei
      due: date 2025..2026 | Due; due_dt; Due By | due date | verbs due
      done: date blanks 2025..2025 | Done On; compl_dt; Completed | completion date | verbs completed
      mins: amount 5..240 | Effort (min); effort_min; Minutes | effort; minutes | high longest | units minutes
      rem: amount 0..7 | Reminders; n_reminders; Chasers | reminders; chasers | high most chased
      state: category | Status; task_st; State | status | values Open=outstanding; Complete=finished; Blocked=stuck; Waived=skipped
      must: flag | Mandatory; is_required; Required | mandatory flag | yes are mandatory; are required | no are optional
  st:
    names: Starters; new_hires; Joiners
    rows: starter/starters; new hire/new hires; joiner/joiners
    columns:
      id: id | Starter ID; hire_id; Joiner Ref | starter number
      nm: person | Name; hire_nm; New Starter | name | values Freya Dahl; Idris Kamara
      dept: category | Department; dept; Joining Team | department | values Engineering; Sales; Operations=ops; Legal
      loc: city | Location; office; Site | office; location | values Toronto; Dublin
      start: date 2025..2026 | Start Date; start_dt; First Day | start date | high latest | low earliest | verbs started; joined
      buddy: person blanks | Buddy; buddy_nm; Mentor | buddy
      nps: grade blanks 1..10 | Onboarding Score; onb_score; Rating | onboarding score; rating
questions: |
  What's still outstanding for Freya Dahl? => * where state = 'Open' and who.nm = 'Freya Dahl'
  who's Idris Kamara's buddy => from st buddy where nm = 'Idris Kamara'
  whose vetting is stuck => who.nm where what = 'Background Check' and state = 'Blocked'
  steps that Facilities owns => distinct what where team = 'Facilities'
  how many people start next month => from st count where start = {next month}
  how many open tasks relate to people starting next week => count where state = 'Open' and who.start = {next week}
  minutes IT spends per laptop, avg => avg(mins) where team = 'IT' and what = 'Laptop Setup'
  chasers sent to Lou Barnes => sum(rem) where own = 'Lou Barnes'
  How many joiners have something blocked? => distinct(who) where state = 'Blocked'
  status by owner team => team, state, count
  onboarding score by department => from st dept, avg(nps)
  effort per office per step => who.loc, what, sum(mins)
  open to-dos per starter => who.nm, count where state = 'Open'
  Which step needs the most chasing in total? => what, sum(rem) sort sum(rem) desc limit 1
  earliest Dublin starter => from st nm where loc = 'Dublin' sort start asc limit 1
  Chen Wei's open tasks by due date => * where own = 'Chen Wei' and state = 'Open' sort due asc
  3 assignees who finished the most => own, count where state = 'Complete' sort count desc limit 3
  due tomorrow => * where due = {tomorrow}
  new hires per month by office => from st month(start), loc, count
  completed last week for ops hires => * where done = {last week} and who.dept = 'Operations'
  completed after the person's start date => * where done > who.start
  required but skipped => * where must = yes and state = 'Waived'
  starters with no buddy => from st nm where buddy blank
  unassigned or blocked tasks => * where (own blank or state = 'Blocked')
  joiners outside Sales who rated it 6 or lower => from st * where dept != 'Sales' and nps <= 6
  starters with more than 3 open tasks => who.nm, count where state = 'Open' having count > 3
  offices with 10+ new hires => from st loc, count having count >= 10
  completion % per starter => who.nm, portion(count if state = 'Complete')
  how is effort shared between teams, in % => team, share(sum(mins))
  avg days late, done on minus due, by step => what, avg(done - due)
  reminders per task for each team => team, sum(rem) / count
  most chased task for each owner team => * sort rem desc limit 1 per team
  cumulative starters by week => from st week(start), running(count)
  step by status stacked bar => what, state, count
  pie of joiners by department => from st dept, count
  what's Freya Dahl's salary => none
  who passed probation => none
