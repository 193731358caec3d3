package link

import (
	"slices"
	"testing"
)

func TestOrganizations(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"She works for Tessel Robotics in Ghent.", "Tessel Robotics:organization"},
		{"Halden Marine Ltd builds ferries. We wrote to Halden Marine.", "Halden Marine=Halden Marine Ltd"},
		{"Norvik hired forty welders. Norvik Ltd now has ten mills.", "Norvik=Norvik Ltd"},
		{"Apple sued its rival.", "Apple:organization; its=Apple"},
		{"Apple is grown in Kent.", "Apple:plant"},
		{"He served in the Tarnow Rifle Brigade.", "Tarnow Rifle Brigade:organization"},
		{"Brightwell acquired Quillon for two million dollars.", "Brightwell:organization; Quillon:organization"},
		{"She is the chief executive of a bank.", "!chief executive"},
		{"A spokesman for Verity declined to comment.", "Verity:organization"},
		{"Shares of Kessler fell by a tenth.", "Kessler:organization"},
		{"I called Baxter Plumbing and they came at once.", "Baxter Plumbing:organization; they=Baxter Plumbing"},
		{"We hired Moss & Finch to audit the books.", "Moss & Finch:organization"},
		{"The Ministry of Fisheries closed the bay.", "Ministry of Fisheries:organization"},
		{"He studied at the University of Tartu.", "University of Tartu:university"},
		{"The Harbor Safety Board (HSB) met. The HSB fined the pilot.", "HSB=Harbor Safety Board; HSB:organization"},
		{"The Royal Marines landed at dawn.", "Royal Marines:organization"},
		{"Shell raised its dividend.", "Shell:organization"},
		{"The Senate passed the bill, and Congress adjourned.", "Senate:organization; Congress:organization"},
		{"She plays for Leeds United.", "Leeds United:organization"},
		{"Lumen, a company from Oslo, makes lamps.", "Lumen:organization"},
		{"Hamas and Hezbollah denied it.", "Hamas:organization; Hezbollah:organization"},
		{"I bought it from Amazon, and Amazon refunded me.", "Amazon:organization"},
	})
}

func TestPlacesAndPeople(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"we flew from chicago to san francisco and then to vietnam", "chicago:city; san francisco:city; vietnam:country"},
		{"we ate turkey from china plates", "!turkey:country; !china:country"},
		{"Turkey is roasted for three hours.", "!Turkey:country"},
		{"Turkey borders Greece.", "Turkey:country"},
		{"Jordan exports potash. Michael Jordan does not.", "Jordan:country; Michael Jordan:person"},
		{"They live in Tulsa, OK, and in Dayton, Ohio.", "Tulsa:city; Ohio:location"},
		{"We met on Sunday.", "!Sunday"},
		{"We thanked Dr. Baker and the Vice President.", "Baker:person; !President"},
		{"Bush vetoed the bill, and he left.", "Bush:person; he=Bush"},
		{"Hurricane Irma hit Cuba.", "!Hurricane Irma:person; !Irma:person"},
		{"She was born in Elmira and moved to Florence.", "!Elmira:person; Florence:city"},
		{"Rose Tanaka grows roses.", "Rose Tanaka:person; roses:plant"},
		{"We climbed Mount Tarvo and swam in the Ilmen River.", "Mount Tarvo:location; Ilmen River:river"},
	})
}

func TestLaterFormsOfAName(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"The violinist Petra Ozols lives in Riga. Ozols won a prize.", "Ozols=Petra Ozols; Ozols:violinist"},
		{"Senator Lucia Ferro spoke. Later Sen. Ferro left.", "Ferro=Lucia Ferro; Ferro:senator"},
		{"Kennedy spoke. Then John F. Kennedy left.", "Kennedy=John F. Kennedy"},
		{"Marie Curie met Pierre Curie. Pierre was shy.", "Pierre=Pierre Curie; Marie Curie=Marie Curie"},
		{`Brandt painted. His mother, Johanna "Hanni" Brandt, was a nurse.`, `Johanna "Hanni" Brandt=Johanna Brandt`},
		{"William Hart sold the farm. Bill Hart regretted it.", "William Hart:person"},
		{"Ludwig van Beethoven was deaf. Beethoven's music lives.", "Beethoven=Ludwig van Beethoven"},
		{"The World Health Organization warned us. The WHO was right.", "WHO=World Health Organization"},
		{"The Upland Seed Society met in May. Later the USS split.", "USS=Upland Seed Society"},
		{"The Upland Seed Society, or USS, met. Later the USS split.", "USS=Upland Seed Society"},
		{"He caught TB (tuberculosis). TB is curable.", "TB=Tuberculosis"},
		{"We used magnetic resonance imaging (MRI). The MRI was clear.", "MRI=Magnetic resonance imaging"},
		{"Rats were given tavorexin (TVX). TVX damaged the kidneys.", "TVX=Tavorexin"},
		{"Pinus sylvestris and P. mugo grow here.", "P. mugo=Pinus mugo"},
		{"Lithium-induced tremor is common.", "Lithium-induced=Lithium"},
		{"It is an iron-rich soil with a dog-eared map.", "iron-rich=Iron; !dog-eared"},
		{"Ida Valkonen set up the Valkonen Foundation. Valkonen died in 1990.", "Valkonen=Ida Valkonen"},
		{"Ida Valkonen set up Valkonen Ltd in Oslo. Valkonen died in 1990.", "Valkonen=Ida Valkonen"},
		{"Russia| Russia is a country. The Soviet Union fell in 1991.", "Soviet Union=Soviet Union"},
		{"They belong to the rose family.", "!rose"},
		{"We drove down Cherry Street to the Orange Bowl.", "!Cherry; !Orange"},
	})
}

func TestWhatATextSaysOfAName(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Aurora is a ship. Aurora sailed to Oslo.", "Aurora:ship; !Aurora:city"},
		{"Mabel is a goat.", "Mabel:animal; !Mabel:person"},
		{"We visited Corvin. Corvin is a company in Graz.", "Corvin:company; !Corvin:person"},
		{"Paris is a feast.", "Paris:city"},
		{"Tilda is a village in Norway. It has a church.", "Tilda:village; It=Tilda"},
		{"Ilmar Teder, an Estonian composer, died in 1950.", "Ilmar Teder:composer"},
		{"Java is a programming language. Java runs everywhere.", "!Java:island"},
	})
}

func TestReferringBackInPlainText(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Ida Falk met Nils Berg in Oslo. They opened a shop.", "They=Ida Falk+Nils Berg"},
		{"Ida Falk founded a choir with Nils Berg. They toured Denmark.", "They=Ida Falk+Nils Berg"},
		{"Brenner Tools opened in 1950. The firm sells drills.", "firm=Brenner Tools"},
		{"Tessel Robotics opened a plant. The firm employs ninety people.", "firm=Tessel Robotics"},
		{"Tessel Robotics said that it would hire.", "it=Tessel Robotics"},
		{"Ida Falk bought a lamp. It was broken.", "!It"},
		{"Borage is an annual herb. The flowers are blue. The seeds give an oil.", "flowers=Borage; seeds=Borage"},
		{"Dr. Okafor examined the boy. She found nothing.", "She=Okafor"},
		{"Ida Falk has a sister. The sister lives in Bern, where she teaches.", "!she=Ida Falk"},
		{"Beavers build dams. They eat bark.", "Beavers:animal; They=Beaver"},
		{"The Danube rises in Germany. The river ends in Romania.", "river=Danube"},
	})
}

func TestSensesInPlainText(t *testing.T) {
	check(t, sharedLinker(), [][2]string{
		{"Otters live in Scotland.\n", "Otters:animal"},
		{"Badgers dig setts.", "Badgers:animal"},
		{"She survived a stroke.", "stroke:illness"},
		{"He was killed by a stroke.", "stroke:illness"},
		{"A stroke paralysed her.", "stroke:illness"},
		{"He had a stroke in May.", "stroke:illness"},
		{"He had a stroke of luck.", "!stroke"},
		{"He won by one stroke.", "!stroke"},
		{"She caught a cold.", "cold:illness"},
		{"He has kidney disease.", "kidney disease:disease"},
		{"The crane lifted the beam.", "!crane:animal"},
		{"She took the lead.", "!lead"},
		{"They stood in the cold.", "!cold"},
		{"We received a complaint.", "!complaint"},
		{"The trees flower in May.", "!May"},
		{"The ill-prepared army was sub-divided.", "!ill-prepared; !sub-divided"},
		{"He met Welsh miners.", "!Welsh:animal"},
	})
}

func TestOtherNamesThatHoldInOtherDocuments(t *testing.T) {
	for page, want := range map[string][]string{
		"Zorbia| Zorbia, also known as Rocket or Zorbwort, is a herb.":    {"Zorbwort"},
		"East Pakistan| East Pakistan was a province. Bangladesh is wet.": nil,
		"Myanmar| Myanmar is a country. Burma grew teak.":                 {"Burma"},
	} {
		subject := analyse(sharedLinker(), page).Sentences[0].Mentions[0].Entities[0]
		if !slices.Equal(subject.OtherNames, want) {
			t.Errorf("%s\nhas the other names %q, want %q", page, subject.OtherNames, want)
		}
	}
}
