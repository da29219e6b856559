workbook: rescue-network-export
tables:
  animals:
    names: animals; Animal; Pets
    rows: animal/animals; pet/pets
    columns:
      id: id | animal_id; ID | animal id
      name: name | name; Name | name | values Biscuit; Luna; Pepper; Rolo; Mabel; Ziggy
      home: link shelters | housed_at; ShelterID | shelter
      sp: category | species; Species | species | values Dog=dogs; Cat=cats; Rabbit=rabbits
      age: level 1..16 | age; Age | age | high oldest | low youngest
      kg: level 1.0..45.0 | weight; Weight | weight | high heaviest | low lightest
      st: category | status; Status | status | values Available; Fostered; Rehomed
  visits:
    names: vet_visits; Visit; Checkups
    rows: visit/visits; checkup/checkups
    columns:
      id: id | visit_id; ID | visit id
      pet: link animals | animal_id; AnimalID | animal
      vet: link vets | seen_by; VetID | vet
      proc: link procs | procedure_id; ProcedureID | procedure
      dt: date 2023..2025 | visit_date; Date | visit date | high latest
      price: money 15..900 | price; Price | price; spend
  procs:
    names: procedures; Procedure; Treatments
    rows: procedure/procedures; treatment/treatments
    columns:
      id: id | procedure_id; ID | procedure id
      name: name | name; Name | name | values Microchip; Dental Clean; Booster; Neutering; Claw Trim
      price: price 15..900 | price; Price | price | high most expensive | low cheapest
      sed: flag | sedation; NeedsSedation | sedation | yes need sedation | no need no sedation
  vets:
    names: vets; Vet; Veterinarians
    rows: vet/vets; veterinarian/veterinarians
    columns:
      id: id | vet_id; ID | vet id
      fn: firstname | first_name; First | first name | values Hana; Colm
      ln: lastname | last_name; Last | last name | values Novak; Breen
      city: city | city; City | city | values Tulsa; Reno
      phone: phone | phone; Phone | phone
      yr: year 1985..2024 | year_licensed; Licensed | licence year | verbs licensed
  shelters:
    names: shelters; Shelter; Rescue Centres
    rows: shelter/shelters; centre/centres
    columns:
      id: id | shelter_id; ID | shelter id
      name: name | name; Name | name | values Safe Paws; Willow Haven; Second Chance; Hilltop Rescue
      city: city | city; City | city | values Tulsa; Boise
      phone: phone | phone; Phone | phone
      email: email | email; Email | email
      cap: amount 15..220 | capacity; Capacity | capacity | high biggest
  adoptions:
    names: adoptions; Adoption; adoption_log
    rows: adoption/adoptions
    columns:
      id: id | adoption_id; ID | adoption id
      pet: link animals | animal_id; AnimalID | animal
      by: link adopters | adopted_by; AdopterID | adopter
      dt: date 2023..2025 | adoption_date; Date | adoption date | high most recent
      fee: money 20..350 | fee; Fee | fee; fees
      st: category | status; Status | status | values Trial; Final; Reversed
  adopters:
    names: adopters; Adopter; New Owners
    rows: adopter/adopters; owner/owners
    columns:
      id: id | adopter_id; ID | adopter id
      fn: firstname | first_name; First | first name | values Joyce; Emil
      ln: lastname | last_name; Last | last name | values Tanner; Roth
      city: city | city; City | city | values Tulsa; Provo
      email: email | email; Email | email
      garden: flag | has_garden; Garden | garden | yes have a garden | no have no garden
questions: |
  What are the names and ages of the cats, ordered by age? => name, age where sp = 'Cat' sort age asc
  What are the names and capacities of the shelters, ordered by capacity descending? => from shelters name, cap sort cap desc
  What are the names and prices of all treatments? => from procs name, price
  Show the city and the number of vets in that city. => from vets city, count
  adopters per city => from adopters city, count
  centres per city => from shelters city, count
  Find the average, minimum and maximum adoption fee. => from adoptions avg(fee), min(fee), max(fee)
  Find the average and maximum weight for each species. => sp, avg(kg), max(kg)
  adoptions by status => from adoptions st, count
  pets by status => st, count
  Who was licensed before 2000? => from vets fn, ln where yr < 2000
  Who has a garden? => from adopters fn, ln where garden = yes
  average price of a checkup => from visits avg(price)
  average price of procedures that need sedation => from procs avg(price) where sed = yes
  Safe Paws phone and email => from shelters phone, email where name = 'Safe Paws'
  phone numbers of veterinarians in Reno => from vets phone where city = 'Reno'
  emails of the owners in Tulsa => from adopters email where city = 'Tulsa'
  emails of the shelters in Tulsa => from shelters email where city = 'Tulsa'
  How many visits were there last month? => from visits count where dt = {last month}
  How many adoptions were there last month? => from adoptions count where dt = {last month}
  Which procedure is the most expensive? => from procs name sort price desc limit 1
  heaviest available dog => name where st = 'Available' and sp = 'Dog' sort kg desc limit 1
  How many vets are there? => from vets count
  What is the total capacity of all shelters? => from shelters sum(cap)
  List the last names of the adopters in alphabetical order. => from adopters ln sort ln asc
  List the first and last names of the vets by year licensed, earliest first. => from vets fn, ln sort yr asc
  When was the most recent adoption? => from adoptions max(dt)
  Give the dates and prices of visits costing more than 500. => from visits dt, price where price > 500
  how much is a Booster => from procs price where name = 'Booster'
  Which species has the fewest animals? => sp, count sort count asc limit 1
  what proportion of adopters have no garden => from adopters portion(count if garden = no)
  adoption fees by quarter => from adoptions quarter(dt), sum(fee)
  Count the treatments under 50. => from procs count where price < 50
  Find the names of shelters with a capacity below the average. => from shelters name where cap < avg
  How many distinct cities do adopters come from? => from adopters distinct(city)
  total visit price per month in 2025 => from visits month(dt), sum(price) where dt = {2025}
  Who adopted Biscuit? => from adoptions by.fn, by.ln where pet.name = 'Biscuit'
  Who saw Pepper at a vet visit? => from visits distinct vet.fn, vet.ln where pet.name = 'Pepper'
  Which shelter is Luna in? => home.name where name = 'Luna'
  Show the shelter name and the number of animals housed there. => home.name, count
  Show the procedure name and the number of visits for it. => from visits proc.name, count
  Who has done the most checkups? => from visits vet.fn, vet.ln, count sort count desc limit 1
  adoption fees by shelter => from adoptions pet.home.name, sum(fee)
  adoptions by adopter city => from adoptions by.city, count
  adoptions by shelter city => from adoptions pet.home.city, count
  visit spend by species => from visits pet.sp, sum(price)
  What are the names of the animals adopted by Joyce Tanner? => from adoptions pet.name where by.fn = 'Joyce' and by.ln = 'Tanner'
  How many rabbits are at Willow Haven? => count where sp = 'Rabbit' and home.name = 'Willow Haven'
  Who has more than one adoption? => from adoptions by.fn, by.ln, count having count > 1
  Which procedures has Hana Novak carried out? => from visits distinct proc.name where vet.fn = 'Hana' and vet.ln = 'Novak'
  What is the average age of animals in shelters in Boise? => avg(age) where home.city = 'Boise'
  Which animal has had the most visits? => from visits pet.name, count sort count desc limit 1
  List the animal name, adopter email and date of each reversed adoption. => from adoptions pet.name, by.email, dt where st = 'Reversed'
  how many visits were for fostered animals => from visits count where pet.st = 'Fostered'
  total price of visits for Hilltop Rescue animals this year => from visits sum(price) where pet.home.name = 'Hilltop Rescue' and dt = {this year}
  average fee for dogs => from adoptions avg(fee) where pet.sp = 'Dog'
  Give the name and phone of the shelter with the oldest animal. => home.name, home.phone sort age desc limit 1
  Count the visits handled by vets from Tulsa. => from visits count where vet.city = 'Tulsa'
  column chart of adoptions by species => from adoptions pet.sp, count
  what breed is Rolo => none
  how many volunteers does each shelter have => none
