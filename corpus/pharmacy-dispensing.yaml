workbook: dispensing-export
tables:
  scripts:
    names: Prescription; prescriptions; Scripts
    rows: prescription/prescriptions; script/scripts
    columns:
      id: id | PrescriptionId; rx_id | prescription id
      pat: link patients | PatientId; patient_id | patient
      doc: link doctors | PrescribedBy; prescriber_id | doctor; prescriber
      ph: link pharms | FilledAt; pharmacy_id | pharmacy
      dt: date 2023..2025 | IssueDate; issued_on | issue date | high latest | verbs issued
      st: category | Status; status | status | values Waiting; Collected; Expired
  items:
    names: PrescriptionItem; rx_items; Items
    rows: item/items; line item/line items
    columns:
      id: id | ItemId; item_id | item id
      rx: link scripts | PrescriptionId; rx_id | prescription
      drug: link drugs | DrugId; drug_id | drug
      qty: amount 1..120 | Quantity; qty | quantity | verbs dispensed
      price: price 1..180 | Price; price | price
  drugs:
    names: Drug; drugs; Medicines
    rows: drug/drugs; medicine/medicines
    columns:
      id: id | DrugId; drug_id | drug id
      name: name | Name; name | name | values Calmerol; Dermaline; Ostivex; Nasoclear; Ferrovite
      mk: link makers | MadeBy; supplier_id | supplier
      form: category | Form; form | form | values Tablet=tablets; Cream=creams; Syrup
      price: price 1..180 | Price; price | price | high most expensive | low cheapest
      st: category | Status; status | status | values Stocked; Short; Recalled
  patients:
    names: Patient; patients; Patient List
    rows: patient/patients
    columns:
      id: id | PatientId; patient_id | patient id
      fn: firstname | FirstName; forename | first name | values Edna; Samir
      ln: lastname | LastName; surname | last name; surname | values Platt; Aziz
      city: city | City; city | city | values Leeds; Wigan
      phone: phone blanks | Phone; phone | phone
      age: level 2..95 | Age; age | age | high oldest | low youngest
      sex: category | Sex; gender | sex; gender | values F=female=women; M=male=men
  doctors:
    names: Doctor; doctors; Physicians
    rows: doctor/doctors; physician/physicians
    columns:
      id: id | DoctorId; doctor_id | doctor id
      fn: firstname | FirstName; forename | first name | values Priya; Alan
      ln: lastname | LastName; surname | last name; surname | values Menon; Frost
      spec: category | Specialty; specialty | specialty | values Cardiology; Dermatology; Paediatrics
      city: city | City; city | city | values Leeds; Bolton
      email: email | Email; email | email
  pharms:
    names: Pharmacy; pharmacies; Branches
    rows: pharmacy/pharmacies; branch/branches; chemist/chemists
    columns:
      id: id | PharmacyId; pharmacy_id | pharmacy id
      name: name | Name; name | name | values Green Cross; Market Row; Wellspring; Bridge End
      city: city | City; city | city | values Leeds; Selby
      phone: phone | Phone; phone | phone
      yr: year 1970..2024 | YearOpened; opened | opening year | high newest | verbs opened
  makers:
    names: Supplier; suppliers; Vendors
    rows: supplier/suppliers; vendor/vendors
    columns:
      id: id | SupplierId; supplier_id | supplier id
      name: company | Name; name | name | values Alder Pharma; Medivo
      ctry: country | Country; country | country | values India=Indian; Switzerland=Swiss
      email: email | Email; email | email
      phone: phone | Phone; phone | phone
questions: |
  number of patients in Leeds => from patients count where city = 'Leeds'
  number of physicians in Leeds => from doctors count where city = 'Leeds'
  names of the chemists in Leeds => from pharms name where city = 'Leeds'
  What are the names and forms of all medicines, ordered by price? => from drugs name, form sort price asc
  What are the names and emails of the Swiss suppliers? => from makers name, email where ctry = 'Switzerland'
  Show the specialty and the number of doctors. => from doctors spec, count
  Show the country and the number of vendors. => from makers ctry, count
  Find the average, minimum and maximum age of female patients. => from patients avg(age), min(age), max(age) where sex = 'F'
  Find the average, minimum and maximum quantity of the items. => from items avg(qty), min(qty), max(qty)
  scripts by status => st, count
  drugs by status => from drugs st, count
  Who is the oldest? => from patients fn, ln sort age desc limit 1
  Who works in dermatology? => from doctors fn, ln where spec = 'Dermatology'
  Wellspring phone => from pharms phone where name = 'Wellspring'
  Medivo phone => from makers phone where name = 'Medivo'
  phone of patient Edna Platt => from patients phone where fn = 'Edna' and ln = 'Platt'
  average drug price for creams => from drugs avg(price) where form = 'Cream'
  What is the highest price of a line item? => from items max(price)
  Which branch is the newest? => from pharms name sort yr desc limit 1
  prescriptions issued per month in 2025 => month(dt), count where dt = {2025}
  Which medicines have been recalled? => from drugs name where st = 'Recalled'
  How many suppliers do we have? => from makers count
  List the emails of doctors in Bolton. => from doctors email where city = 'Bolton'
  Which city has the most pharmacies? => from pharms city, count sort count desc limit 1
  What is the average patient age in each city? => from patients city, avg(age)
  Return the ids of prescriptions that expired and were issued last year. => id where st = 'Expired' and dt = {last year}
  items with quantity over 90 => from items * where qty > 90
  List the supplier names in alphabetical order. => from makers name sort name asc
  Give the surnames of all physicians, sorted alphabetically. => from doctors ln sort ln asc
  how many patients have no phone => from patients count where phone blank
  Which forms have more than 5 drugs? => from drugs form, count having count > 5
  Show the name, city and opening year of pharmacies opened before 2000. => from pharms name, city, yr where yr < 2000
  what fraction of scripts are still waiting => portion(count if st = 'Waiting')
  three most expensive drugs => from drugs name sort price desc limit 3
  Count the distinct specialties. => from doctors distinct(spec)
  total of quantity times price for the items on prescription 75 => from items sum(qty * price) where rx = 75
  Who wrote prescription 210? => doc.fn, doc.ln where id = 210
  Who is the patient on prescription 210? => pat.fn, pat.ln where id = 210
  Who prescribed the most scripts? => doc.fn, doc.ln, count sort count desc limit 1
  Show the pharmacy name and the number of prescriptions filled there. => ph.name, count
  Show the supplier name and the number of drugs. => from drugs mk.name, count
  prescriptions by patient city => pat.city, count
  prescriptions by doctor city => doc.city, count
  prescriptions by pharmacy city => ph.city, count
  top 5 medicines by quantity dispensed => from items drug.name, sum(qty) sort sum(qty) desc limit 5
  quantity by supplier country => from items drug.mk.ctry, sum(qty)
  Which supplier makes Ostivex? => from drugs mk.name where name = 'Ostivex'
  What are the names and prices of the drugs from Alder Pharma? => from drugs name, price where mk.name = 'Alder Pharma'
  Which drugs has patient Samir Aziz been given? => from items distinct drug.name where rx.pat.fn = 'Samir' and rx.pat.ln = 'Aziz'
  How many scripts did Dr Priya Menon issue last month? => count where doc.fn = 'Priya' and doc.ln = 'Menon' and dt = {last month}
  phones of patients with prescriptions waiting at Green Cross => distinct pat.phone where st = 'Waiting' and ph.name = 'Green Cross'
  How many items are for recalled drugs? => from items count where drug.st = 'Recalled'
  How many items are on expired prescriptions? => from items count where rx.st = 'Expired'
  total quantity of Calmerol dispensed at Market Row => from items sum(qty) where drug.name = 'Calmerol' and rx.ph.name = 'Market Row'
  Find the first and last names of patients with more than 3 prescriptions. => pat.fn, pat.ln, count having count > 3
  average item price by doctor specialty => from items rx.doc.spec, avg(price)
  List the name of each recalled drug and its supplier's email. => from drugs name, mk.email where st = 'Recalled'
  Count the prescriptions for patients aged over 75. => count where pat.age > 75
  How many different doctors have scripts filled at Bridge End? => distinct(doc) where ph.name = 'Bridge End'
  Which vendor has the highest average drug price? => from drugs mk.name, avg(price) sort avg(price) desc limit 1
  quantity of syrup dispensed in January 2025 => from items sum(qty) where drug.form = 'Syrup' and rx.dt = {January 2025}
  donut of quantity by form => from items drug.form, sum(qty)
  Show drug names and quantities for prescription 18. => from items drug.name, qty where rx = 18
  side effects of Ferrovite => none
  which patients have allergies => none
