workbook: personal-portfolio
tables:
  holdings:
    names: Holdings; positions; My Portfolio
    rows: holding/holdings; position/positions; investment/investments
    columns:
      name: name | Security; sec_name; Holding | security; name | values Arden Mining; Bluefin Tech; Global Index Fund; Helios Power; Treasury 2035; Maple Bank; Asia Growth Fund; Nimbus Health
      class: category | Asset Class; asset_cls; Type | asset class; type | values Equity=stocks=shares; Bond=bonds=fixed income; Fund=funds; REIT=property
      sector: category blanks | Sector; gics; Industry | sector; industry | values Technology=tech; Energy; Healthcare=health; Financials=banks; Consumer | by in
      acct: category | Account; wrapper; Held In | account; wrapper | values Pension=retirement; ISA=tax free; Taxable=brokerage | by in
      qty: amount 5..4000 | Quantity; qty; Units Held | quantity; units | units units
      buy: price 2.00..480.00 | Avg Cost; cost_px; Bought At | purchase price; cost price
      now: price 1.50..620.00 | Price; last_px; Current Price | price; current price
      value: money 300..90000 | Market Value; mkt_val; Value (£) | value; worth | high largest; biggest | low smallest | more worth more than | less worth less than
      ret: percent -45.0..95.0 | Return %; gain_pct; Gain/Loss (%) | return; performance | high best performing | low worst performing | verbs returned
      yld: percent 0.0..8.5 | Yield; div_yld; Dividend Yield | yield | high highest yielding
      date: date 2015..2025 | Purchased; buy_dt; Date Bought | purchase date | high newest | low longest held | verbs bought
      esg: flag | ESG; esg_flag; Sustainable | esg | yes are sustainable; are ESG | no are not ESG
questions: |
  How's Bluefin Tech doing? Price and return please. => now, ret where name = 'Bluefin Tech'
  what do I hold in my pension => name where acct = 'Pension'
  sectors I'm exposed to in the ISA => distinct sector where acct = 'ISA'
  what's my portfolio worth => sum(value)
  How much have I got in tech stocks? => sum(value) where sector = 'Technology' and class = 'Equity'
  avg yield on bonds => avg(yld) where class = 'Bond'
  how many positions are sustainable => count where esg = yes
  median return => median(ret)
  value by asset class => class, sum(value)
  performance by sector => sector, avg(ret)
  for each wrapper and type, how many holdings => acct, class, count
  best and worst return in each account => acct, max(ret), min(ret)
  my worst performing holding => name sort ret asc limit 1
  top 5 positions with their value => name, value sort value desc limit 5
  which industry has the best average yield => sector, avg(yld) sort avg(yld) desc limit 1
  funds ordered by return, best first => * where class = 'Fund' sort ret desc
  what have I held the longest => name sort date asc limit 1
  when did I buy Maple Bank => date where name = 'Maple Bank'
  things I bought during 2020 => * where date = {2020}
  average return by year of purchase => year(date), avg(ret)
  value of what I've bought in the last 18 months => sum(value) where date = {last 18 months}
  Which are trading below what I paid? => name where now < buy
  brokerage holdings with a negative return => * where acct = 'Taxable' and ret < 0
  yielding over 4% and not energy => * where yld > 4 and sector != 'Energy'
  securities with Fund in the name => name where name contains 'Fund'
  bigger than average positions that are down more than 10%, return below -10 => * where value > avg and ret < -10
  sectors where I have over £100k => sector, sum(value) having sum(value) > 100000
  my asset allocation in percent => class, share(sum(value))
  what percent of my money is ESG => portion(sum(value) if esg = yes)
  total cost basis, quantity times avg cost => sum(qty * buy)
  price minus cost for every stock => name, now - buy where class = 'Equity'
  best performer in each sector => sector, name sort ret desc limit 1 per sector
  pie chart of value by sector => sector, sum(value)
  yield vs return => yld, ret
  should I sell Arden Mining => none
  what's the P/E of Helios Power => none
---
workbook: trade-blotter
tables:
  trades:
    names: Trades; blotter; Executions
    rows: trade/trades; execution/executions; fill/fills
    columns:
      id: id | Trade ID; exec_id; Ticket | trade number; ticket
      at: datetime 2024..2025 | Executed; exec_ts; Trade Time | time; trade date | high latest | low first | verbs executed; traded
      sec: link secs | Security ID; sec_id; Instrument | instrument; security
      trader: link traders | Trader ID; trdr_id; Dealer | trader
      side: category | Side; buy_sell; B/S | side; direction | values B=buy=buys=bought; S=sell=sells=sold
      qty: amount 100..50000 | Quantity; qty; Shares | quantity; shares; volume | units shares
      px: price 3.00..540.00 | Price; exec_px; Fill Price | price
      notional: money 1000..4000000 | Notional; gross_amt; Consideration | notional; value; turnover | high largest | low smallest
      comm: money 2.00..2400.00 | Commission; comm; Brokerage | commission
      venue: category | Venue; mic; Executed On | venue | values Exchange=lit; Dark=dark pool; OTC=over the counter | by on
      algo: flag | Algo; is_algo; Algorithmic | algo | yes were algorithmic | no were manual; were worked by hand
  secs:
    names: Securities; sec_master; Instruments
    rows: security/securities; instrument/instruments; stock/stocks
    columns:
      id: id | Security ID; sec_id; ID | security number
      tick: name | Ticker; symbol; Sym | ticker; symbol | values ARDN; BLFN; HLIO; MPLB; NMBS; QRTZ; VOLT
      sector: category | Sector; sector_nm; Industry | sector | values Mining; Software; Utilities; Banking; Retail
      land: country | Country; domicile; Listed In | country | values Japan=Japanese; France=French | by in
      cap: amount 80..90000 | Market Cap ($m); mcap; Market Cap | market cap | high biggest | low smallest
  traders:
    names: Traders; desk_staff; Dealers
    rows: trader/traders; dealer/dealers
    columns:
      id: id | Trader ID; trdr_id; ID | trader number
      name: person | Trader; trdr_nm; Name | trader; dealer
      desk: category | Desk; desk_nm; Team | desk | values Cash; Program; Prop=proprietary
      limit: money 500000..9000000 | Risk Limit; risk_lmt; Limit | risk limit
questions: |
  who did ticket 1081 and in what symbol => trader.name, sec.tick where id = 1081
  dark pool sells of HLIO => * where venue = 'Dark' and side = 'S' and sec.tick = 'HLIO'
  Japanese tickers => from secs tick where land = 'Japan'
  which desk is Kofi Mensah on => from traders desk where name = 'Kofi Mensah'
  How many shares of VOLT did we buy? => sum(qty) where sec.tick = 'VOLT' and side = 'B'
  prop desk turnover => sum(notional) where trader.desk = 'Prop'
  avg fill price ARDN => avg(px) where sec.tick = 'ARDN'
  how many different instruments traded OTC => distinct(sec) where venue = 'OTC'
  how many dealers are there => from traders count
  notional by sector and side => sec.sector, side, sum(notional)
  fills and commission per trader => trader.name, count, sum(comm)
  total risk limit by desk => from traders desk, sum(limit)
  most traded stock by volume => sec.tick, sum(qty) sort sum(qty) desc limit 1
  yesterday's 5 largest executions => * where at = {yesterday} sort notional desc limit 5
  smallest 3 banking stocks by market cap => from secs tick where sector = 'Banking' sort cap asc limit 3
  Who generated the least commission this year? => trader.name, sum(comm) where at = {this year} sort sum(comm) asc limit 1
  volume by hour for manual trades => hour(at), sum(qty) where algo = no
  daily turnover in French names last month => day(at), sum(notional) where sec.land = 'France' and at = {last month}
  when did we first trade QRTZ => min(at) where sec.tick = 'QRTZ'
  trades between 3 Feb 2025 and 7 Feb 2025 => * where at between {3 Feb 2025} and {7 Feb 2025}
  >$1m trades not done on exchange => * where notional > 1000000 and venue != 'Exchange'
  mining or utilities buys with above average commission => * where sec.sector in ('Mining', 'Utilities') and side = 'B' and comm > avg
  symbols traded fewer than 10 times => sec.tick, count having count < 10
  algo share of volume by desk => trader.desk, portion(sum(qty) if algo = yes)
  venue market share by notional => venue, share(sum(notional))
  commission per share by venue => venue, sum(comm) / sum(qty)
  price range, high minus low, for each ticker => sec.tick, max(px) - min(px)
  each trader's top symbol by turnover => trader.name, sec.tick, sum(notional) sort sum(notional) desc limit 1 per trader.name
  day on day change in trade count this month => day(at), change(count) where at = {this month}
  line of weekly average BLFN price => week(at), avg(px) where sec.tick = 'BLFN'
  what's our P&L today => none
  which client was ticket 1081 for => none
---
workbook: fund-screener
tables:
  funds:
    names: Funds; fund_universe; Fund List
    rows: fund/funds; product/products
    columns:
      name: name | Fund; fund_nm; Fund Name | fund; name | values Summit Global Equity; Harbor Income; Lark Small Cap; Evergreen Bond; Meridian Asia; Atlas Balanced; Summit Tech; Keel Short Bond
      house: category | Provider; fund_house; Asset Manager | provider; fund house | values Northway; Castell; Brightoak; Lumen | by from; by
      cat: category | Category; peer_grp; Asset Type | category | values Equity=stock; Bond=fixed income; Mixed=multi-asset; Money Market=cash
      geo: category | Region; geo_focus; Focus | region | values Global=worldwide; US=American; Europe=European; EM=emerging markets
      aum: money 12..24000 | AUM ($m); aum_m; Fund Size | assets; aum; size | high biggest; largest | low smallest
      fee: percent 0.03..2.10 | Expense Ratio; ter; OCF (%) | fee; expense ratio; charges | high most expensive | low cheapest | less cheaper than | verbs charges
      r1: percent -22.0..38.0 | 1Y Return; ret_1y; 1 Yr (%) | one year return; return | high best performing | low worst performing
      bench: percent -20.0..34.0 | Benchmark Return; bm_ret; Index (%) | benchmark; index return
      vol: percent 0.5..28.0 | Volatility; std_dev; Vol | volatility | high most volatile; riskiest | low steadiest
      stars: grade 1..5 | Stars; star_rating; Rating | stars; rating | units stars
      mgr: person | Manager; pm_name; Lead Manager | manager | by run by; managed by
      start: date 1995..2024 | Inception; incep_dt; Launched | launch date | high newest | low oldest | verbs launched
      index: flag | Index Fund; is_passive; Passive | passive | yes are passive; are trackers | no are actively managed; are active
questions: |
  What does Harbor Income charge? => fee where name = 'Harbor Income'
  who runs Meridian Asia => mgr where name = 'Meridian Asia'
  5 star emerging markets funds => * where stars = 5 and geo = 'EM'
  providers that offer a cash fund => distinct house where cat = 'Money Market'
  how much does Castell manage => sum(aum) where house = 'Castell'
  average fee on trackers => avg(fee) where index = yes
  how many actively managed fixed income funds => count where index = no and cat = 'Bond'
  median volatility for American stock funds => median(vol) where geo = 'US' and cat = 'Equity'
  return by region => geo, avg(r1)
  active vs passive, average charges and return => index, avg(fee), avg(r1)
  AUM by fund house and category => house, cat, sum(aum)
  funds at each rating => stars, count
  cheapest worldwide equity tracker => name where geo = 'Global' and cat = 'Equity' and index = yes sort fee asc limit 1
  ten best performers, name and return => name, r1 sort r1 desc limit 10
  Which manager looks after the most assets? => mgr, sum(aum) sort sum(aum) desc limit 1
  steadiest multi-asset fund => name where cat = 'Mixed' sort vol asc limit 1
  launched in the last five years => * where start = {last five years}
  launches per year for Lumen => year(start), count where house = 'Lumen'
  avg fee of funds launched before 2005 => avg(fee) where start < {2005}
  Which funds beat their benchmark? => name where r1 > bench
  fee under 0.25% and at least 4 stars => * where fee < 0.25 and stars >= 4
  all the Summit funds, name begins with Summit => * where name starts 'Summit'
  lower than average volatility outside Europe => * where vol < avg and geo != 'Europe'
  managers running more than one fund => mgr, count having count > 1
  providers with average rating of 3.5 or higher => house, avg(stars) having avg(stars) >= 3.5
  what percent of active funds beat the index => portion(count if r1 > bench) where index = no
  market share by provider on AUM => house, share(sum(aum))
  top 3 funds by return minus benchmark => name, r1 - bench sort r1 - bench desc limit 3
  largest two in each category => cat, name sort aum desc limit 2 per cat
  risk return chart, volatility against 1Y return, by category => vol, r1, cat
  expense ratio histogram => fee
  what are the top holdings of Atlas Balanced => none
  which will do best next year => none
---
workbook: venture-rounds
tables:
  rounds:
    names: Investments; deal_log; Funding Rounds
    rows: round/rounds; deal/deals; investment/investments
    columns:
      co: company | Company; portco; Startup | company; startup | by in
      stage: category | Stage; round_typ; Round | stage | values Pre-seed; Seed; Series A=A round; Series B=B round; Growth=late stage
      sector: category | Sector; vertical; Theme | sector; vertical | values Fintech; Climate=cleantech; Health=healthtech; AI; Consumer
      hq: city | HQ; hq_city; Based In | city; headquarters | values Lisbon; Tallinn; London | by in
      partner: lastname | Partner; deal_lead; Sponsor | partner | values Varga; Chen
      fund: category | Fund; fund_nm; Vehicle | fund | values Fund I; Fund II; Opportunity
      cheque: money 50000..8000000 | Invested; our_amt; Cheque Size | cheque; amount invested | high biggest | low smallest | verbs invested; put in; deployed
      size: money 300000..60000000 | Round Size; round_amt; Total Raised | round size; amount raised | verbs raised
      fv: money 0..30000000 | Fair Value; fmv; Current Value | fair value; current value | high most valuable
      own: percent 0.5..24.0 | Ownership; own_pct; Stake (%) | stake; ownership
      date: date 2017..2025 | Closed; close_dt; Deal Date | date | high latest | low first | verbs closed
      led: flag | Led; is_lead; Lead Investor | lead | yes we led | no we followed
      state: category | Status; co_stat; State | status | values Active; Exited=sold; Written Off=failed=dead
questions: |
  Which cleantech startups have we backed? => distinct co where sector = 'Climate'
  stage, date and cheque for Orbital Foods => stage, date, cheque where co = 'Orbital Foods'
  seed deals we led in Tallinn => * where stage = 'Seed' and led = yes and hq = 'Tallinn'
  How much has Fund II deployed? => sum(cheque) where fund = 'Fund II'
  how many companies are in the portfolio => distinct(co)
  how many rounds has Varga done => count where partner = 'Varga'
  average stake at Series A => avg(own) where stage = 'Series A'
  money lost in failed companies => sum(cheque) where state = 'Written Off'
  invested and fair value by fund => fund, sum(cheque), sum(fv)
  median round size per stage => stage, median(size)
  deals by partner and vertical => partner, sector, count
  ownership when we led vs followed => led, avg(own)
  Which company have we put the most into? => co, sum(cheque) sort sum(cheque) desc limit 1
  our last 3 deals => * sort date desc limit 3
  cities ranked by number of startups => hq, distinct(co) sort distinct(co) desc
  smallest cheque we wrote for AI => min(cheque) where sector = 'AI'
  capital deployed per year => year(date), sum(cheque)
  fintech rounds since 2022 => * where sector = 'Fintech' and date >= {2022}
  how many closed in H2 2021 => count where date = {H2 2021}
  active investments marked below cost, fair value less than invested => * where state = 'Active' and fv < cheque
  rounds over 20M that we didn't lead => * where size > 20000000 and led = no
  deals outside London with a 10-15% stake => * where hq != 'London' and own between 10 and 15
  startups we've invested in three times or more => co, count having count >= 3
  what share of rounds did we lead, by year => year(date), portion(count if led = yes)
  sector weights by fair value => sector, share(sum(fv))
  multiple, fair value over invested, for each partner => partner, sum(fv) / sum(cheque)
  unrealised gain on active deals, fair value minus invested => sum(fv - cheque) where state = 'Active'
  cumulative investment by quarter for Fund I => quarter(date), running(sum(cheque)) where fund = 'Fund I'
  most valuable company in each sector => sector, co, sum(fv) sort sum(fv) desc limit 1 per sector
  stacked bar of deals per year by stage => year(date), stage, count
  who founded Orbital Foods => none
  what's their burn rate => none
---
workbook: metal-prices
tables:
  prices:
    names: Prices; eod_px; Daily Metal Prices
    rows: trading day/trading days; session/sessions; quote/quotes
    columns:
      date: date 2020..2025 | Date; px_dt; Trade Date | date; day | high latest | low earliest
      metal: category | Metal; cmdty; Commodity | metal; commodity | values Copper=Cu; Zinc; Nickel; Aluminium=aluminum; Tin | by for; of
      mkt: category | Exchange; exch; Market | exchange; market | values London; Shanghai; Chicago | by in; on
      open: price 1800.0..9800.0 | Open; px_open; Opening Price | open; opening price | verbs opened
      close: price 1800.0..9800.0 | Close; px_last; Settlement | close; price; closing price | high dearest | low cheapest | verbs closed; settled
      hi: price 1900.0..9990.0 | High; px_high; Day High | high; intraday high
      lo: price 1700.0..9600.0 | Low; px_low; Day Low | low; intraday low
      vol: amount 200..90000 | Volume; lots; Lots Traded | volume; lots | high busiest | low quietest | units lots | verbs traded
      stock: level 5000..600000 | Warehouse Stock; whs_t; Inventory (t) | inventory; stocks | units tonnes
      halt: flag | Halted; halt_ind; Trading Halt | halt | yes were halted | no traded normally
questions: |
  Where did copper close on 14 May 2024? => close where metal = 'Copper' and date = {14 May 2024}
  days nickel trading was halted => distinct date where metal = 'Nickel' and halt = yes
  OHLC for tin last week => open, hi, lo, close where metal = 'Tin' and date = {last week}
  what trades in Shanghai => distinct metal where mkt = 'Shanghai'
  average zinc price in 2023 => avg(close) where metal = 'Zinc' and date = {2023}
  all-time intraday high for aluminum => max(hi) where metal = 'Aluminium'
  how many lots traded in London => sum(vol) where mkt = 'London'
  how many sessions were halted => count where halt = yes
  closing price by metal => metal, avg(close)
  volume by exchange and commodity => mkt, metal, sum(vol)
  52 week range, lowest low and highest high per metal over the last 52 weeks => metal, min(lo), max(hi) where date = {last 52 weeks}
  On what date was copper cheapest? => date where metal = 'Copper' sort close asc limit 1
  10 busiest sessions => * sort vol desc limit 10
  latest zinc close => close where metal = 'Zinc' sort date desc limit 1
  which metal has the lowest average inventory => metal, avg(stock) sort avg(stock) asc limit 1
  monthly average settlement for nickel => month(date), avg(close) where metal = 'Nickel'
  is volume lighter on Fridays? avg by weekday => weekday(date), avg(vol)
  tin prices since the start of 2025, date and close => date, close where metal = 'Tin' and date >= {2025}
  how many up days did copper have, closing above the open => count where metal = 'Copper' and close > open
  sessions that closed above 9,000 outside London => * where close > 9000 and mkt != 'London'
  heavier than average volume for zinc or tin => * where vol > avg and metal in ('Zinc', 'Tin')
  months when Cu averaged over 6000 => month(date), avg(close) where metal = 'Copper' having avg(close) > 6000
  percent of days closing below the open, by metal => metal, portion(count if close < open)
  exchange share of lots this year => mkt, share(sum(vol)) where date = {this year}
  average daily range, high minus low, per commodity => metal, avg(hi - lo)
  biggest one day gain from open to close => max(close - open)
  yearly percent change in the average aluminium price => year(date), growth(avg(close)) where metal = 'Aluminium'
  three highest closes for each metal => * sort close desc limit 3 per metal
  plot price over time with a line per metal => month(date), metal, avg(close)
  inventory against close for nickel => stock, close where metal = 'Nickel'
  average gold price => avg(close) where metal = missing 'Gold'
  why did nickel spike => none
