package ontology

// A Realm is the broad sort of thing that a node is. Its letter is stored in compiled files.
type Realm byte

// The realms.
const (
	Other     Realm = '-'
	Person    Realm = 'p'
	Place     Realm = 'l'
	Group     Realm = 'g'
	Time      Realm = 't'
	Plant     Realm = 'v' // with fungi and algae
	PlantPart Realm = 'r' // with timber and what else is made of a plant
	Animal    Realm = 'a' // with microbes
	Illness   Realm = 'i'
	Substance Realm = 's'
	Food      Realm = 'f'
	Gear      Realm = 'e' // instruments, tools, vehicles and weapons
	Sport     Realm = 'o'
)

// HasKinds reports whether a common noun of the realm names an entity, as "rhubarb" does and "composer" does not.
func (r Realm) HasKinds() bool {
	switch r {
	case Plant, Animal, Illness, Substance, Food, Gear, Sport:
		return true
	}
	return false
}

// realmRoots names WordNet's classes as "word<word of its parent". A node below several belongs to the first.
var realmRoots = []struct {
	realm   Realm
	classes string
}{
	{Person, "person<organism spiritual_being<belief imaginary_being<imagination"},
	{Plant, "plant<organism fungus<organism alga<protoctist"},
	{Animal, "animal<organism microorganism<organism"},
	{Illness, "ill_health<pathological_state disorder<physical_condition mental_illness<psychological_state " +
		"symptom<evidence attack<affliction"},
	{Food, "food<substance food<solid"},
	{PlantPart, "plant_part<natural_object plant_material<material"},
	{Substance, "chemical<material chemical_element<substance drug<agent secretion<liquid_body_substance " +
		"mineral<material alloy<mixture poison<substance fuel<substance"},
	{Gear, "musical_instrument<device tool<implement vehicle<conveyance weapon<instrument"},
	{Sport, "sport<diversion"},
	{Place, "location<object land<object body_of_water<thing geological_formation<object structure<artifact facility<artifact way<artifact"},
	{Group, "social_group<group people<group"},
	{Time, "time_period<fundamental_quantity time_unit<measure"},
}

// realmOfClass gives the classes of a user's ontology their realm by name.
var realmOfClass = map[string]Realm{
	"person": Person, "persons": Person, "people": Person, "human": Person, "humanbeing": Person,
	"plant": Plant, "plants": Plant, "animal": Animal, "animals": Animal,
	"place": Place, "location": Place, "city": Place, "country": Place, "humansettlement": Place, "yagogeoentity": Place,
	"organization": Group, "organisation": Group, "company": Group,
}

// spreadRealm gives a realm to the nodes from root down that have none yet.
func (o *Ontology) spreadRealm(children [][]ID, root ID, realm Realm) {
	o.Nodes[root].Realm = realm
	for todo := []ID{root}; len(todo) > 0; todo = todo[1:] {
		for _, child := range children[todo[0]] {
			if o.Nodes[child].Realm == Other {
				o.Nodes[child].Realm = realm
				todo = append(todo, child)
			}
		}
	}
}
