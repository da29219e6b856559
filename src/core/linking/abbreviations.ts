// Only those with one usual meaning: `min`, `temp`, `prod` and `exp` each have two.
const pairs = `acct account,addr address,adj adjusted,amt amount,appt appointment,avail available,avg average,
bal balance,bdgt budget,bkg booking,bldg building,cd code,chg charge,chnl channel,cls class,cnt count,cntry country,
ctry country,cumul cumulative,curr current,cust customer,dept department,descr description,dest destination,
dlv delivery,dmg damage,dob birthday,dt date,dur duration,emp employee,evt event,fcst forecast,flg flag,freq frequency,
grp group,hh household,hrs hours,ht height,lang language,len length,loc location,lvl level,mbr member,mfr manufacturer,
mgr manager,mins minutes,mkt market,mth month,mthd method,mths months,nbr number,nm name,num number,ord order,
org organisation,pct percent,perc percent,pmt payment,prev previous,proj project,pts points,qtr quarter,qty quantity,
rcpt receipt,rcvd received,rgn region,rsn reason,secs seconds,sls sales,src source,stn station,subj subject,svc service,
tgt target,tkt ticket,tot total,ts timestamp,txn transaction,txns transactions,typ type,veh vehicle,wgt weight,wk week,
wks weeks,wt weight,yr year,yrs years`

const expansions = new Map(pairs.split(/,\s*/).map((pair) => pair.split(' ') as [string, string]))

/** The word that a common abbreviation stands for, which the pretrained encoder knows far better. */
export function expansionOf(key: string): string | undefined {
  return expansions.get(key)
}
