package link

import "testing"

func TestKinds(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"We grow rhubarb, sorrel and sweet potatoes.", "rhubarb:plant; rhubarb:food; sorrel=Sorrel; sorrel:plant"},
		{"We grow sweet potatoes.", "sweet potatoes=Sweet potato"},
		{"Insulin is used against diabetes.", "Insulin:hormone; diabetes:disease"},
		{"The plant has a disease, and the train leaves at noon.", "!plant; !disease; !leaves"},
		{"An oak stood among the trees.", "oak:tree; trees:plant; !trees:tree; !oak:oak"},
		{"They felled an oak tree.", "oak tree=Oak"},
		{"She drew her family tree.", "!tree; !family tree"},
		{"Then the choir sang.", "!sang"},
		{"The coconut grows by the sea.", "coconut:plant"},
		{"This cultivar is a perennial.", "!cultivar; !perennial"},
		{"Spinach has dark leaves.", "Spinach:plant; !Spinach:person"},
		{"They ate bread with cheese and almonds.", "cheese:food; !cheese:plant; almonds:food"},
		{"Tea is grown in Assam.", "Tea:beverage; Tea:plant"},
	})
}

func TestSenses(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"He died of a stroke.", "stroke:illness"},
		{"Karl Holt succumbed to a stroke in May.", "stroke:illness"},
		{"She never recovered from the stroke.", "stroke:illness"},
		{"He suffered a stroke.", "stroke:illness"},
		{"He swam with a slow stroke.", "!stroke"},
		{"She played the organ.", "organ:musicalinstrument"},
		{"The liver is an organ.", "!organ:musicalinstrument"},
		{"Otters live in Scotland.", "Otters:animal"},
		{"Add thyme, sage and rosemary.", "sage:plant"},
		{"A red fox hid among the ferns and the roses.", "red fox:animal"},
	})
}

func TestAPartOfANameIsNoEntity(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Basil belongs to the mint family.", "!mint"},
		{"It is made by the pasta filata method.", "!pasta"},
		{"We saw a zebra butterfly.", "!zebra"},
		{"They picked rhubarb leaves under olive trees.", "rhubarb:plant; olive trees:plant"},
		{`We saw the film "Wild Strawberries".`, "!Wild Strawberries:plant; !Strawberries; Wild Strawberries:movie"},
		{`We read "The Life of Anna Holm".`, "!Anna Holm"},
	})
}

func TestWordsBeforeAHyphen(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Cocaine-induced hepatitis is rare.", "Cocaine-induced=Cocaine; Cocaine-induced:drug; hepatitis:disease"},
		{"She joined a Paris-based firm.", "Paris-based=Paris"},
		{"He grew up in an Urdu-speaking family.", "Urdu-speaking:language"},
		{"They live in a German-speaking valley.", "!German-speaking:country"},
		{"It has egg-shaped leaves, and the drink is sugar-free.", "!egg-shaped; !sugar-free"},
	})
}

func TestSpecies(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Acer rubrum grows in swamps.", "Acer rubrum:tree"},
		{"Acer rubrum grows in swamps, and A. zorbense on hills.", "A. zorbense=Acer zorbense; A. zorbense:tree"},
		{"Acacia| Acacia is a genus of trees. The wood of A. melanoxylon is dark.", "A. melanoxylon=Acacia melanoxylon"},
		{"Rumex acetosa| '''Common sorrel''' is a herb. R. acetosa is sour.", "R. acetosa=Rumex acetosa; R. acetosa:plant"},
		{`It is caused by "Zorbobacter pylori".`, "Zorbobacter pylori=Zorbobacter pylori"},
		{"Quercus robur grows in Europe. Q. robur tolerates floods.", "Q. robur=Quercus robur"},
		{"Sorrel thrives in damp meadows.", "Sorrel=Sorrel"},
	})
}

func TestKindsThatWordNetLacks(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Zorbleweed is a tall herb. We eat zorbleweed.", "zorbleweed:plant"},
		{"Fat zorb is a weed. We eat fat zorb.", "fat zorb:plant"},
		{"He was given drugs such as zorbatrel.", "zorbatrel:drug"},
		{"We grow thyme, rosemary and zorbleweed.", "zorbleweed:herb"},
		{"She took zorbamycin for her zorbaritis.", "zorbamycin:drug; zorbaritis:disease"},
		{"He died of Zorbman's disease.", "Zorbman's disease:disease; !Zorbman"},
		{"We sell zorbleweed.", "!zorbleweed"},
	})
}

func TestAbbreviations(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Patients received penicillin (PCN). Later PCN-induced rashes were seen.", "PCN=Penicillin; PCN-induced:drug"},
		{"The Upland Seed Society (USS) met. Later the USS split.", "USS=Upland Seed Society; USS:society"},
		{"They had acute zorbic hepatitis (AZH). AZH is rare.", "AZH=Acute zorbic hepatitis; AZH:hepatitis"},
		{"Patients received penicillin (WHO).", "!WHO=Penicillin"},
	})
}

func TestAKindThatOnlyDescribesHasNoClass(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Forsythia is a shrub native to Asia.", "Forsythia:shrub; shrub=Shrub; !shrub:plant"},
		{"They planted a shrub from Asia.", "shrub:plant"},
	})
}
