<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: this translation&apos;s name in the list of languages, in its own language. It also says if a model made the translation.</extracomment>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Français (traduit par un modèle d’IA)</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Today&apos;s level and food are the same for everyone</source>
        <translation>Même niveau et mêmes fruits pour tous</translation>
    </message>
    <message>
        <source>First Bite</source>
        <translation>Première bouchée</translation>
    </message>
    <message>
        <source>Steer to the food, and keep off the edges.</source>
        <translation>Dirigez-vous vers les fruits, sans toucher les bords.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Piliers</translation>
    </message>
    <message>
        <source>Walls are as deadly as edges. Go round them.</source>
        <translation>Les murs sont aussi mortels que les bords. Contournez-les.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rond-point</translation>
    </message>
    <message>
        <source>One island in the middle. Either way round will do.</source>
        <translation>Un îlot au centre. Tournez dans le sens qui vous plaît.</translation>
    </message>
    <message>
        <source>Two Doors</source>
        <translation>Deux portes</translation>
    </message>
    <message>
        <source>Go in by one door and come back by the other.</source>
        <translation>Entrez par une porte et revenez par l’autre.</translation>
    </message>
    <message>
        <source>Breadcrumbs</source>
        <translation>Petit Poucet</translation>
    </message>
    <message>
        <source>Follow the trail. Every bite makes you longer.</source>
        <translation>Suivez la piste. Chaque bouchée vous allonge.</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>Quatre salles</translation>
    </message>
    <message>
        <source>Line up with the door before you reach it.</source>
        <translation>Alignez-vous sur la porte avant de l’atteindre.</translation>
    </message>
    <message>
        <source>Side Exit</source>
        <translation>Sortie latérale</translation>
    </message>
    <message>
        <source>No door here. Leave on the left, come back on the right.</source>
        <translation>Pas de porte ici. Sortez à gauche, revenez à droite.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>Fall off the bottom and you drop in at the top.</source>
        <translation>Tombez par le bas, et vous revenez par le haut.</translation>
    </message>
    <message>
        <source>Inside Out</source>
        <translation>Sens dessus dessous</translation>
    </message>
    <message>
        <source>All edges wrap: these four corners are one room.</source>
        <translation>Tous les bords bouclent&#xa0;: les quatre coins font une salle.</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>Trou de ver</translation>
    </message>
    <message>
        <source>Enter one portal and leave by its twin, same heading.</source>
        <translation>Entrez dans un portail, sortez par son jumeau, même cap.</translation>
    </message>
    <message>
        <source>Runway</source>
        <translation>Piste d’envol</translation>
    </message>
    <message>
        <source>Speed food: eat it where there is room to run.</source>
        <translation>Fruit turbo&#xa0;: mangez-le là où vous avez de la place.</translation>
    </message>
    <message>
        <source>About Turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Reverse food swaps your head and tail. Watch the tail.</source>
        <translation>Le fruit inverseur échange tête et queue. Gare à la queue.</translation>
    </message>
    <message>
        <source>Harbours</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Each bay has one mouth. Leave room to sail out again.</source>
        <translation>Chaque baie n’a qu’une passe. Gardez de quoi ressortir.</translation>
    </message>
    <message>
        <source>Zipper</source>
        <translation>Fermeture éclair</translation>
    </message>
    <message>
        <source>Weave between the teeth. The far end joins the near one.</source>
        <translation>Faufilez-vous entre les dents. Les deux bouts se rejoignent.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Archipel</translation>
    </message>
    <message>
        <source>Four sealed rooms. Learn which portal leads where.</source>
        <translation>Quatre salles closes. Retenez où mène chaque portail.</translation>
    </message>
    <message>
        <source>Slalom</source>
        <translation>Slalom</translation>
    </message>
    <message>
        <source>Take the gates at speed. The course has no end.</source>
        <translation>Passez les portes à toute allure. La piste est sans fin.</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Trees on every side. Turn between them in time.</source>
        <translation>Des arbres de tous côtés. Tournez à temps.</translation>
    </message>
    <message>
        <source>Blind Alleys</source>
        <translation>Culs-de-sac</translation>
    </message>
    <message>
        <source>Reverse food backs you out. Or make a tight U-turn.</source>
        <translation>Sortez grâce au fruit inverseur, ou par un demi-tour serré.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>The stairs wrap too. Look for the missing steps.</source>
        <translation>L’escalier boucle aussi. Cherchez les marches manquantes.</translation>
    </message>
    <message>
        <source>Long Tail</source>
        <translation>Longue queue</translation>
    </message>
    <message>
        <source>You start long. Leave yourself a way out.</source>
        <translation>Vous êtes long dès le départ. Gardez une issue.</translation>
    </message>
    <message>
        <source>Onion</source>
        <translation>Oignon</translation>
    </message>
    <message>
        <source>Ring within ring, and the doors never line up.</source>
        <translation>Anneau après anneau, les portes ne sont jamais en face.</translation>
    </message>
    <message>
        <source>Grand Prix</source>
        <translation>Grand Prix</translation>
    </message>
    <message>
        <source>A flying lap. Speed food waits on the straights.</source>
        <translation>Un tour lancé. Les fruits turbo sont dans les lignes droites.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Tourbillon</translation>
    </message>
    <message>
        <source>Wind in to the middle. The portal there lets you out.</source>
        <translation>Enroulez-vous jusqu’au centre. Un portail vous en sortira.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>One narrow waist. Do not meet yourself in it.</source>
        <translation>Un seul goulet. Ne vous y croisez pas vous-même.</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Centre-ville</translation>
    </message>
    <message>
        <source>Streets one cell wide. Choose yours at the corner.</source>
        <translation>Des rues d’une seule case. Choisissez au carrefour.</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Salle comble</translation>
    </message>
    <message>
        <source>Almost no room to spare. Fold yourself in neat rows.</source>
        <translation>Presque pas de marge. Repliez-vous en rangs serrés.</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Le Donjon</translation>
    </message>
    <message>
        <source>Moat, gates and a secret passage. Use all you know.</source>
        <translation>Douves, portes et passage secret. Montrez tout votre art.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Citron vert</translation>
    </message>
    <message>
        <source>Open Field</source>
        <translation>Plein champ</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Open Field, No Edges</source>
        <translation>Plein champ, sans bords</translation>
    </message>
    <message>
        <source>Middle Field, No Edges</source>
        <translation>Pré, sans bords</translation>
    </message>
    <message>
        <source>Middle Field</source>
        <translation>Pré</translation>
    </message>
    <message>
        <source>Small Field, No Edges</source>
        <translation>Jardinet, sans bords</translation>
    </message>
    <message>
        <source>Small Field</source>
        <translation>Jardinet</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>La cour</translation>
    </message>
    <message>
        <source>Room for everyone, and nowhere to hide.</source>
        <translation>De la place pour tous, et nulle part où se cacher.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Le moulin</translation>
    </message>
    <message>
        <source>Four sails to duck behind.</source>
        <translation>Quatre ailes pour se mettre à l’abri.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Le carrefour</translation>
    </message>
    <message>
        <source>The roads lead off one side and in at the other.</source>
        <translation>Les routes sortent d’un côté et rentrent de l’autre.</translation>
    </message>
    <message>
        <source>Trapdoors</source>
        <translation>Les trappes</translation>
    </message>
    <message>
        <source>Dive into a corner, and come out behind them.</source>
        <translation>Plongez dans un coin, et surgissez dans leur dos.</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Walls, doors, and edges that wrap.</source>
        <translation>Des murs, des portes et des bords qui se rejoignent.</translation>
    </message>
    <message>
        <source>Strange Ways</source>
        <translation>Drôles de chemins</translation>
    </message>
    <message>
        <source>Portals, and food with a mind of its own.</source>
        <translation>Des portails, et des fruits qui n’en font qu’à leur tête.</translation>
    </message>
    <message>
        <source>The Long Haul</source>
        <translation>Au long cours</translation>
    </message>
    <message>
        <source>Longer snakes in tighter places.</source>
        <translation>Des serpents plus longs, des passages plus étroits.</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Every level here plays by rules of its own.</source>
        <translation>Ici, chaque niveau a ses propres règles.</translation>
    </message>
    <message>
        <source>Clean Plate</source>
        <translation>Assiette vide</translation>
    </message>
    <message>
        <source>No new food comes. Find the shortest way round.</source>
        <translation>Aucun fruit ne repousse. Trouvez le tour le plus court.</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Heure de pointe</translation>
    </message>
    <message>
        <source>Twelve meals before the time is up. Speed food helps.</source>
        <translation>Douze repas avant la fin du temps. Le turbo vous aidera.</translation>
    </message>
    <message>
        <source>Big Appetite</source>
        <translation>Gros appétit</translation>
    </message>
    <message>
        <source>Every meal adds four cells. Mind what follows you.</source>
        <translation>Chaque repas ajoute quatre cases. Gare à ce qui vous suit.</translation>
    </message>
    <message>
        <source>Two Heads</source>
        <translation>Deux têtes</translation>
    </message>
    <message>
        <source>After every meal, the tail takes the lead.</source>
        <translation>Après chaque repas, la queue prend la tête.</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>Pierres levées</translation>
    </message>
    <message>
        <source>Every second meal raises a stone. The ring closes.</source>
        <translation>Un repas sur deux dresse une pierre. Le cercle se ferme.</translation>
    </message>
    <message>
        <source>Shooting Stars</source>
        <translation>Étoiles filantes</translation>
    </message>
    <message>
        <source>Stars are worth a detour, but par is not fond of them.</source>
        <translation>Les étoiles valent le détour, mais le par ne les aime pas.</translation>
    </message>
    <message>
        <source>Bumper Cars</source>
        <translation>Autos tamponneuses</translation>
    </message>
    <message>
        <source>Nothing hurts here, but every bump costs time.</source>
        <translation>Rien ne fait mal ici, mais chaque choc coûte du temps.</translation>
    </message>
    <message>
        <source>Wet Paint</source>
        <translation>Peinture fraîche</translation>
    </message>
    <message>
        <source>Your tail never moves. Do not paint yourself in.</source>
        <translation>Votre queue ne bouge jamais. Ne vous enfermez pas.</translation>
    </message>
    <message>
        <source>All at Once</source>
        <translation>Tout à la fois</translation>
    </message>
    <message>
        <source>Two heads, rising walls and a big appetite. Good luck.</source>
        <translation>Deux têtes, des murs qui poussent, un gros appétit. Courage.</translation>
    </message>
    <message>
        <source>Lock and Key</source>
        <translation>Sous clé</translation>
    </message>
    <message>
        <source>Keys, doors and crates, all on the move.</source>
        <translation>Des clés, des portes et des caisses, sans jamais s’arrêter.</translation>
    </message>
    <message>
        <source>Garden Gate</source>
        <translation>Le portillon</translation>
    </message>
    <message>
        <source>Take the key, and every door of its colour opens.</source>
        <translation>Prenez la clé&#xa0;: toutes les portes de sa couleur s’ouvrent.</translation>
    </message>
    <message>
        <source>Home for Tea</source>
        <translation>Retour pour le thé</translation>
    </message>
    <message>
        <source>Eat eight meals, then head for the exit.</source>
        <translation>Faites huit repas, puis gagnez la sortie.</translation>
    </message>
    <message>
        <source>With the Current</source>
        <translation>Au fil de l’eau</translation>
    </message>
    <message>
        <source>Follow an arrow or cross it, but never go against it.</source>
        <translation>Suivez une flèche ou traversez-la, jamais à contresens.</translation>
    </message>
    <message>
        <source>Creaky Bridges</source>
        <translation>Ponts grinçants</translation>
    </message>
    <message>
        <source>Fragile floor bears you once. Leave a way back.</source>
        <translation>Le sol fragile ne porte qu’une fois. Pensez au retour.</translation>
    </message>
    <message>
        <source>Mushroom Beds</source>
        <translation>Champignonnière</translation>
    </message>
    <message>
        <source>Nothing grows on bare floor. Shrink food halves you.</source>
        <translation>Rien ne pousse sur le sol nu. Un champignon vous réduit de moitié.</translation>
    </message>
    <message>
        <source>Welcome Mat</source>
        <translation>Le paillasson</translation>
    </message>
    <message>
        <source>The doors stay open while any of you is on the plate.</source>
        <translation>Les portes restent ouvertes tant que vous couvrez la dalle.</translation>
    </message>
    <message>
        <source>Moving Day</source>
        <translation>Le déménagement</translation>
    </message>
    <message>
        <source>Push a crate onto each plate. Keep them off the edges.</source>
        <translation>Poussez une caisse sur chaque dalle, loin des bords.</translation>
    </message>
    <message>
        <source>Four Courtyards</source>
        <translation>Les quatre cours</translation>
    </message>
    <message>
        <source>Each key leads to the next. The arrows bring you home.</source>
        <translation>Chaque clé mène à la suivante. Les flèches vous ramènent.</translation>
    </message>
    <message>
        <source>Open House</source>
        <translation>Portes ouvertes</translation>
    </message>
    <message>
        <source>A key, a bridge, and a crate to hold the last door.</source>
        <translation>Une clé, un pont et une caisse pour tenir la dernière porte.</translation>
    </message>
    <message>
        <source>First Thoughts</source>
        <translation>Premières idées</translation>
    </message>
    <message>
        <source>The snake waits for you. Take all the time you like.</source>
        <translation>Le serpent vous attend. Prenez tout votre temps.</translation>
    </message>
    <message>
        <source>Small Supper</source>
        <translation>Petit souper</translation>
    </message>
    <message>
        <source>Eat the food, then go to the exit. There is no hurry.</source>
        <translation>Mangez le fruit, puis gagnez la sortie. Rien ne presse.</translation>
    </message>
    <message>
        <source>Not Just Yet</source>
        <translation>Pas tout de suite</translation>
    </message>
    <message>
        <source>You may cross the exit. It opens once you have eaten.</source>
        <translation>Vous pouvez traverser la sortie. Elle s’ouvre après le repas.</translation>
    </message>
    <message>
        <source>Room to Turn</source>
        <translation>Place au virage</translation>
    </message>
    <message>
        <source>Take a wider turn, and give your tail time to leave.</source>
        <translation>Tournez plus large&#xa0;: votre queue aura le temps de partir.</translation>
    </message>
    <message>
        <source>Dessert Last</source>
        <translation>Le dessert à la fin</translation>
    </message>
    <message>
        <source>Across and Along</source>
        <translation>En travers, en long</translation>
    </message>
    <message>
        <source>You cannot go against an arrow, but you may cross it.</source>
        <translation>Une flèche se traverse, mais ne se remonte pas.</translation>
    </message>
    <message>
        <source>One Good Step</source>
        <translation>Un seul passage</translation>
    </message>
    <message>
        <source>Tail First</source>
        <translation>La queue devant</translation>
    </message>
    <message>
        <source>Reverse food turns a dead end into a way out.</source>
        <translation>Avec un inverseur, une impasse n’en est plus une.</translation>
    </message>
    <message>
        <source>Travel Light</source>
        <translation>Voyager léger</translation>
    </message>
    <message>
        <source>Which Way In</source>
        <translation>Par où entrer</translation>
    </message>
    <message>
        <source>You leave a portal heading the way you went in.</source>
        <translation>Vous sortez d’un portail dans le sens où vous y êtes entré.</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Les quatre coins</translation>
    </message>
    <message>
        <source>No gap in the walls? The edges of the board all meet.</source>
        <translation>Pas de brèche dans les murs&#xa0;? Les bords se rejoignent.</translation>
    </message>
    <message>
        <source>Hold the Bridge</source>
        <translation>Tenir le pont</translation>
    </message>
    <message>
        <source>Locks and Weights</source>
        <translation>Serrures et poids</translation>
    </message>
    <message>
        <source>Keys, plates and crates, one move at a time.</source>
        <translation>Des clés, des dalles et des caisses, coup par coup.</translation>
    </message>
    <message>
        <source>Latchkey</source>
        <translation>La clé du logis</translation>
    </message>
    <message>
        <source>Fetch the key, and the door is gone for good.</source>
        <translation>Allez chercher la clé, et la porte disparaît pour de bon.</translation>
    </message>
    <message>
        <source>Plan Your Escape</source>
        <translation>Prévoir la suite</translation>
    </message>
    <message>
        <source>Second Helping</source>
        <translation>Du rab</translation>
    </message>
    <message>
        <source>Be long enough to reach from the plate to the door.</source>
        <translation>Soyez assez long pour aller de la dalle à la porte.</translation>
    </message>
    <message>
        <source>Both at Once</source>
        <translation>Les deux à la fois</translation>
    </message>
    <message>
        <source>This door wants both plates covered at the same time.</source>
        <translation>Cette porte demande de couvrir les deux dalles à la fois.</translation>
    </message>
    <message>
        <source>There and Back</source>
        <translation>Aller et retour</translation>
    </message>
    <message>
        <source>Grow first, so your tail can hold the way back open.</source>
        <translation>Grandissez d’abord&#xa0;: votre queue tiendra le retour ouvert.</translation>
    </message>
    <message>
        <source>Stand In</source>
        <translation>La doublure</translation>
    </message>
    <message>
        <source>That plate is too far for you. A crate can wait there.</source>
        <translation>Cette dalle est trop loin. Une caisse peut y attendre.</translation>
    </message>
    <message>
        <source>A Step Back</source>
        <translation>Un pas en arrière</translation>
    </message>
    <message>
        <source>Sometimes a crate has to go the wrong way first.</source>
        <translation>Parfois, une caisse doit d’abord partir du mauvais côté.</translation>
    </message>
    <message>
        <source>Foot in the Door</source>
        <translation>Le pied dans la porte</translation>
    </message>
    <message>
        <source>A door cannot close on a crate. Send one in ahead.</source>
        <translation>Une porte ne se ferme pas sur une caisse. Poussez-la devant.</translation>
    </message>
    <message>
        <source>Mend the Floor</source>
        <translation>Réparer le sol</translation>
    </message>
    <message>
        <source>You will leave a hole behind. A crate would just fit.</source>
        <translation>Vous laisserez un trou. Une caisse y tiendrait tout juste.</translation>
    </message>
    <message>
        <source>Plank by Plank</source>
        <translation>Planche à planche</translation>
    </message>
    <message>
        <source>Fill the near hole, then push the next crate over it.</source>
        <translation>Comblez le premier trou, puis poussez l’autre caisse dessus.</translation>
    </message>
    <message>
        <source>Share the Load</source>
        <translation>Partager la charge</translation>
    </message>
    <message>
        <source>One plate is for the crate, and the other is for you.</source>
        <translation>Une dalle est pour la caisse, et l’autre est pour vous.</translation>
    </message>
    <message>
        <source>Heads and Tails</source>
        <translation>Têtes et queues</translation>
    </message>
    <message>
        <source>You have two ends. Make good use of both.</source>
        <translation>Vous avez deux bouts. Servez-vous bien des deux.</translation>
    </message>
    <message>
        <source>Backing In</source>
        <translation>En marche arrière</translation>
    </message>
    <message>
        <source>Your tail can reach the exit for you.</source>
        <translation>Votre queue peut atteindre la sortie pour vous.</translation>
    </message>
    <message>
        <source>Close Behind</source>
        <translation>Sur ses talons</translation>
    </message>
    <message>
        <source>Your tail moves on just in time. Follow it closely.</source>
        <translation>Votre queue s’écarte juste à temps. Suivez-la de près.</translation>
    </message>
    <message>
        <source>Taking Turns</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Before each bite, see where your tail will be.</source>
        <translation>Avant chaque bouchée, voyez où sera votre queue.</translation>
    </message>
    <message>
        <source>Upstream</source>
        <translation>À contre-courant</translation>
    </message>
    <message>
        <source>Leave your tail behind the arrow, and you can go back.</source>
        <translation>Laissez votre queue avant la flèche pour pouvoir revenir.</translation>
    </message>
    <message>
        <source>Room for Dessert</source>
        <translation>Place au dessert</translation>
    </message>
    <message>
        <source>Save one fruit for after the mushroom.</source>
        <translation>Gardez un fruit pour après le champignon.</translation>
    </message>
    <message>
        <source>Still Standing</source>
        <translation>Toujours debout</translation>
    </message>
    <message>
        <source>Fragile floor holds for as long as you lie on it.</source>
        <translation>Le sol fragile tient tant que vous êtes dessus.</translation>
    </message>
    <message>
        <source>One Foot Ashore</source>
        <translation>Un pied à terre</translation>
    </message>
    <message>
        <source>Keep a bit of you on the fragile floor for the way back.</source>
        <translation>Gardez un bout de vous sur le sol fragile pour le retour.</translation>
    </message>
    <message>
        <source>Made to Measure</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Trim yourself so that your tail ends up on the exit.</source>
        <translation>Rapetissez pour que votre queue finisse sur la sortie.</translation>
    </message>
    <message>
        <source>Four Winds</source>
        <translation>Les quatre vents</translation>
    </message>
    <message>
        <source>A portal has four sides. You will need every direction.</source>
        <translation>Un portail a quatre côtés. Il vous faudra chaque direction.</translation>
    </message>
    <message>
        <source>Here and There</source>
        <translation>Ici et là-bas</translation>
    </message>
    <message>
        <source>Keep your tail on the far side of the portal as you eat.</source>
        <translation>En mangeant, gardez votre queue de l’autre côté du portail.</translation>
    </message>
    <message>
        <source>Deep Coils</source>
        <translation>Grands méandres</translation>
    </message>
    <message>
        <source>Take your time. Your body is your best tool.</source>
        <translation>Prenez votre temps. Votre corps est votre meilleur outil.</translation>
    </message>
    <message>
        <source>Full Stretch</source>
        <translation>De tout son long</translation>
    </message>
    <message>
        <source>Grow a little, then lie across both plates at once.</source>
        <translation>Grandissez un peu, puis couvrez les deux dalles à la fois.</translation>
    </message>
    <message>
        <source>Mending the Road</source>
        <translation>Route à réparer</translation>
    </message>
    <message>
        <source>The crate can mend one hole. Find the way to it.</source>
        <translation>La caisse peut boucher un trou. Trouvez comment l’y mener.</translation>
    </message>
    <message>
        <source>Sharing the Load</source>
        <translation>Chacun sa part</translation>
    </message>
    <message>
        <source>Clear the Lane</source>
        <translation>Voie libre</translation>
    </message>
    <message>
        <source>Reverse food blocks a crate. Eat it, and back out.</source>
        <translation>L’inverseur gêne une caisse. Mangez-le, puis ressortez.</translation>
    </message>
    <message>
        <source>Left Ajar</source>
        <translation>Entrouverte</translation>
    </message>
    <message>
        <source>A door cannot close with a crate in it.</source>
        <translation>Une porte ne se ferme pas sur une caisse.</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Colis express</translation>
    </message>
    <message>
        <source>A crate stuck on the edge can still take the portal.</source>
        <translation>Une caisse coincée au bord peut encore prendre le portail.</translation>
    </message>
    <message>
        <source>One Step Too Far</source>
        <translation>Un pas de trop</translation>
    </message>
    <message>
        <source>Push the crate past its plate, then bring it back.</source>
        <translation>Poussez la caisse au-delà de sa dalle, puis ramenez-la.</translation>
    </message>
    <message>
        <source>After You</source>
        <translation>Après vous</translation>
    </message>
    <message>
        <source>Hold the green door open, and let the crate go first.</source>
        <translation>Tenez la porte verte ouverte et laissez passer la caisse.</translation>
    </message>
    <message>
        <source>Change of Shift</source>
        <translation>La relève</translation>
    </message>
    <message>
        <source>Each meal lets your other end take over the pushing.</source>
        <translation>À chaque repas, c’est à votre autre bout de pousser.</translation>
    </message>
    <message>
        <source>Tight Quarters</source>
        <translation>À l’étroit</translation>
    </message>
    <message>
        <source>To get behind a crate, step where your tail just was.</source>
        <translation>Pour contourner une caisse, suivez votre queue de près.</translation>
    </message>
    <message>
        <source>Head for the food. From there, the exit is two steps away.</source>
        <translation>Allez à la nourriture. De là, la sortie est à deux pas.</translation>
    </message>
    <message>
        <source>Cross the exit, eat, and turn round in the top corner.</source>
        <translation>Traversez la sortie, mangez, puis faites demi-tour dans le coin du haut.</translation>
    </message>
    <message>
        <source>A long snake in a small room.</source>
        <translation>Un long serpent dans une petite pièce.</translation>
    </message>
    <message>
        <source>Three bites, and you are done.</source>
        <translation>Trois bouchées, et c’est gagné.</translation>
    </message>
    <message>
        <source>The nearest bite is in a dead end. Save it for last.</source>
        <translation>La bouchée la plus proche est dans une impasse. Gardez-la pour la fin.</translation>
    </message>
    <message>
        <source>Step onto the arrow from above, and come home along it.</source>
        <translation>Abordez la flèche par le haut, et suivez-la au retour.</translation>
    </message>
    <message>
        <source>Fragile floor bears you only once.</source>
        <translation>Le sol fragile ne vous porte qu’une fois.</translation>
    </message>
    <message>
        <source>Take the long way out, and save the fragile floor for last.</source>
        <translation>Prenez le long chemin à l’aller, et gardez le sol fragile pour la fin.</translation>
    </message>
    <message>
        <source>Two snacks, each in a tight spot.</source>
        <translation>Deux en-cas, chacun dans un recoin.</translation>
    </message>
    <message>
        <source>One meal, one mushroom and very little room.</source>
        <translation>Un repas, un champignon et très peu de place.</translation>
    </message>
    <message>
        <source>Eat the mushroom first. A shorter snake can turn in that corner.</source>
        <translation>Mangez d’abord le champignon. Un serpent plus court peut tourner dans ce coin.</translation>
    </message>
    <message>
        <source>The exit is below a portal, so make your last dive from above.</source>
        <translation>La sortie est sous un portail : plongez-y une dernière fois par le haut.</translation>
    </message>
    <message>
        <source>Four rooms, and not a door among them.</source>
        <translation>Quatre pièces, et pas une seule porte.</translation>
    </message>
    <message>
        <source>One bridge, and food on both banks.</source>
        <translation>Un seul pont, et de quoi manger sur les deux rives.</translation>
    </message>
    <message>
        <source>Grow first. The bridge holds as long as your tail is on it.</source>
        <translation>Grandissez d’abord. Le pont tient tant que votre queue est dessus.</translation>
    </message>
    <message>
        <source>Go up, and take the key on your way back down.</source>
        <translation>Montez, et prenez la clé avant de redescendre.</translation>
    </message>
    <message>
        <source>Two keys and two doors.</source>
        <translation>Deux clés et deux portes.</translation>
    </message>
    <message>
        <source>The green key is a trap until the red door is gone.</source>
        <translation>La clé verte est un piège tant que la porte rouge est là.</translation>
    </message>
    <message>
        <source>One bite opens the exit. The door is another matter.</source>
        <translation>Une bouchée ouvre la sortie. La porte, c’est autre chose.</translation>
    </message>
    <message>
        <source>Eat everything, then lie straight down across the plates.</source>
        <translation>Mangez tout, puis descendez tout droit sur les deux dalles.</translation>
    </message>
    <message>
        <source>Getting in is the easy part.</source>
        <translation>Entrer, c’est le plus facile.</translation>
    </message>
    <message>
        <source>That plate is a long way from its door.</source>
        <translation>Cette dalle est bien loin de sa porte.</translation>
    </message>
    <message>
        <source>Push the crate onto the plate.</source>
        <translation>Poussez la caisse sur la dalle.</translation>
    </message>
    <message>
        <source>This door shuts just before you get there.</source>
        <translation>Cette porte se ferme juste avant votre arrivée.</translation>
    </message>
    <message>
        <source>There is one way in, and it will not last.</source>
        <translation>Il n’y a qu’une entrée, et elle ne tiendra pas.</translation>
    </message>
    <message>
        <source>Twice the creaking, twice the trouble.</source>
        <translation>Deux fois plus de craquements, deux fois plus d’ennuis.</translation>
    </message>
    <message>
        <source>Two plates, far apart, and only one of you.</source>
        <translation>Deux dalles éloignées, et un seul serpent.</translation>
    </message>
    <message>
        <source>The exit is in an awkward spot.</source>
        <translation>La sortie est bien mal placée.</translation>
    </message>
    <message>
        <source>Three bites, and hardly room to turn.</source>
        <translation>Trois bouchées, et à peine la place de tourner.</translation>
    </message>
    <message>
        <source>Every bite swaps your head and your tail.</source>
        <translation>Chaque bouchée échange votre tête et votre queue.</translation>
    </message>
    <message>
        <source>The current runs only one way.</source>
        <translation>Le courant ne va que dans un sens.</translation>
    </message>
    <message>
        <source>Three fruits and a mushroom. Plan your menu.</source>
        <translation>Trois fruits et un champignon. Composez votre menu.</translation>
    </message>
    <message>
        <source>This floor has seen better days.</source>
        <translation>Ce sol a connu des jours meilleurs.</translation>
    </message>
    <message>
        <source>Thin ice, and every bite turns you round.</source>
        <translation>La glace est mince, et chaque bouchée vous retourne.</translation>
    </message>
    <message>
        <source>A big snake, and a snug little exit.</source>
        <translation>Un grand serpent, et une toute petite sortie.</translation>
    </message>
    <message>
        <source>A long wall, and a way round it.</source>
        <translation>Un long mur, et un moyen de le contourner.</translation>
    </message>
    <message>
        <source>Dinner is served in the next room.</source>
        <translation>Le dîner est servi dans la pièce voisine.</translation>
    </message>
    <message>
        <source>Two plates, one door and a rather short snake.</source>
        <translation>Deux dalles, une porte et un serpent plutôt court.</translation>
    </message>
    <message>
        <source>The road to the exit is crumbling.</source>
        <translation>La route de la sortie s’effrite.</translation>
    </message>
    <message>
        <source>The plates are at opposite ends of the room.</source>
        <translation>Les dalles sont aux deux bouts de la pièce.</translation>
    </message>
    <message>
        <source>Two crates, two plates and one snack.</source>
        <translation>Deux caisses, deux dalles et un en-cas.</translation>
    </message>
    <message>
        <source>Supper is waiting beside the door.</source>
        <translation>Le souper attend près de la porte.</translation>
    </message>
    <message>
        <source>Two parcels, two addresses.</source>
        <translation>Deux colis, deux adresses.</translation>
    </message>
    <message>
        <source>A key behind one door, and the exit behind another.</source>
        <translation>Une clé derrière une porte, et la sortie derrière une autre.</translation>
    </message>
    <message>
        <source>Two doors, and only one crate.</source>
        <translation>Deux portes, et une seule caisse.</translation>
    </message>
    <message>
        <source>Heavy work, with two breaks for a meal.</source>
        <translation>Un dur labeur, avec deux pauses repas.</translation>
    </message>
    <message>
        <source>Two crates, and not a cell to spare.</source>
        <translation>Deux caisses, et pas une case de trop.</translation>
    </message>
    <message>
        <source>Quiet Courtyard</source>
        <translation>Cour tranquille</translation>
    </message>
    <message>
        <source>Raven Tower</source>
        <translation>Tour du corbeau</translation>
    </message>
    <message>
        <source>Old Ramparts</source>
        <translation>Vieux remparts</translation>
    </message>
    <message>
        <source>Jester Hall</source>
        <translation>Salle du bouffon</translation>
    </message>
    <message>
        <source>Ivy Gate</source>
        <translation>Porte du lierre</translation>
    </message>
    <message>
        <source>Echo Hollow</source>
        <translation>Creux de l’écho</translation>
    </message>
    <message>
        <source>Crystal Nook</source>
        <translation>Recoin de cristal</translation>
    </message>
    <message>
        <source>Glowworm Grotto</source>
        <translation>Grotte aux vers luisants</translation>
    </message>
    <message>
        <source>Bat Roost</source>
        <translation>Perchoir des chauves-souris</translation>
    </message>
    <message>
        <source>Silver Seam</source>
        <translation>Filon d’argent</translation>
    </message>
    <message>
        <source>Singing Dune</source>
        <translation>Dune chantante</translation>
    </message>
    <message>
        <source>Lost Oasis</source>
        <translation>Oasis perdue</translation>
    </message>
    <message>
        <source>Lizard Rock</source>
        <translation>Rocher du lézard</translation>
    </message>
    <message>
        <source>Amber Canyon</source>
        <translation>Canyon d’ambre</translation>
    </message>
    <message>
        <source>Cactus Corner</source>
        <translation>Coin des cactus</translation>
    </message>
    <message>
        <source>Mole Hill</source>
        <translation>Butte de la taupe</translation>
    </message>
    <message>
        <source>Clover Patch</source>
        <translation>Carré de trèfle</translation>
    </message>
    <message>
        <source>Buttercup Bank</source>
        <translation>Talus aux boutons d’or</translation>
    </message>
    <message>
        <source>Cricket Field</source>
        <translation>Pré des grillons</translation>
    </message>
    <message>
        <source>Morning Dew</source>
        <translation>Rosée du matin</translation>
    </message>
    <message>
        <source>Plum Lane</source>
        <translation>Allée des pruniers</translation>
    </message>
    <message>
        <source>Cherry Terrace</source>
        <translation>Terrasse des cerisiers</translation>
    </message>
    <message>
        <source>Hedgehog Home</source>
        <translation>Gîte du hérisson</translation>
    </message>
    <message>
        <source>Honey Grove</source>
        <translation>Bosquet au miel</translation>
    </message>
    <message>
        <source>Late Harvest</source>
        <translation>Récolte tardive</translation>
    </message>
    <message>
        <source>Puffin Point</source>
        <translation>Pointe des macareux</translation>
    </message>
    <message>
        <source>Pebble Cove</source>
        <translation>Crique aux galets</translation>
    </message>
    <message>
        <source>Low Tide</source>
        <translation>Marée basse</translation>
    </message>
    <message>
        <source>Crab Island</source>
        <translation>Île aux crabes</translation>
    </message>
    <message>
        <source>Driftwood Bay</source>
        <translation>Baie du bois flotté</translation>
    </message>
    <message>
        <source>Frosty Pass</source>
        <translation>Col du givre</translation>
    </message>
    <message>
        <source>Icicle Ledge</source>
        <translation>Corniche aux glaçons</translation>
    </message>
    <message>
        <source>Fox Tracks</source>
        <translation>Traces de renard</translation>
    </message>
    <message>
        <source>First Snow</source>
        <translation>Première neige</translation>
    </message>
    <message>
        <source>Penguin Steps</source>
        <translation>Marches du manchot</translation>
    </message>
    <message>
        <source>Ember Ridge</source>
        <translation>Crête des braises</translation>
    </message>
    <message>
        <source>Warm Stones</source>
        <translation>Pierres tièdes</translation>
    </message>
    <message>
        <source>Dragon Nest</source>
        <translation>Nid du dragon</translation>
    </message>
    <message>
        <source>Smoky Summit</source>
        <translation>Sommet fumant</translation>
    </message>
    <message>
        <source>Cinder Path</source>
        <translation>Sentier des cendres</translation>
    </message>
    <message>
        <source>As you are now, you are too short for this.</source>
        <translation>Pour l’instant, vous êtes trop court pour y arriver.</translation>
    </message>
    <message>
        <source>Before you take the reverse food, see where your tail will be.</source>
        <translation>Avant de prendre l’inverseur, regardez où sera votre queue.</translation>
    </message>
    <message>
        <source>Crates can use the portal too, and so can you.</source>
        <translation>Les caisses peuvent prendre le portail, et vous aussi.</translation>
    </message>
    <message>
        <source>You need to be short at the right moment.</source>
        <translation>Il faut être court au bon moment.</translation>
    </message>
    <message>
        <source>You cannot hold that door alone. Put the crate to work.</source>
        <translation>Vous ne tiendrez pas cette porte seul. Faites travailler la caisse.</translation>
    </message>
    <message>
        <source>Before each push, make sure that you can get out again.</source>
        <translation>Avant chaque poussée, vérifiez que vous pourrez ressortir.</translation>
    </message>
    <message>
        <source>Food makes you longer, and until you eat it, it holds you up.</source>
        <translation>Un fruit vous allonge, et tant qu’il est là, il vous porte.</translation>
    </message>
    <message>
        <source>You need that crate. Where would it help most?</source>
        <translation>Il vous faut cette caisse. Où serait-elle la plus utile&#xa0;?</translation>
    </message>
    <message>
        <source>A portal keeps your shape. Choose it before you go in.</source>
        <translation>Un portail garde votre forme. Choisissez-la avant d’entrer.</translation>
    </message>
    <message>
        <source>A shut door is something to stand on.</source>
        <translation>On peut se tenir sur une porte fermée.</translation>
    </message>
    <message>
        <source>Head for Heights</source>
        <translation>Le goût des hauteurs</translation>
    </message>
    <message>
        <source>Here, snakes fall. Learn one thing at a time.</source>
        <translation>Ici, les serpents tombent. Une chose à la fois.</translation>
    </message>
    <message>
        <source>Down and Up</source>
        <translation>Descendre et remonter</translation>
    </message>
    <message>
        <source>You fall, and you climb only as high as you are long.</source>
        <translation>On tombe, et on ne grimpe que de sa propre longueur.</translation>
    </message>
    <message>
        <source>Eat in the hollow, then stand up against the far side.</source>
        <translation>Mangez dans le creux, puis dressez-vous contre la paroi d’en face.</translation>
    </message>
    <message>
        <source>A Long Stretch</source>
        <translation>Le grand écart</translation>
    </message>
    <message>
        <source>One cell on firm ground holds all of you up.</source>
        <translation>Une seule case sur la terre ferme vous porte tout entier.</translation>
    </message>
    <message>
        <source>Mind the Thorn</source>
        <translation>Gare aux piques</translation>
    </message>
    <message>
        <source>Pass over a spike, but never rest on spikes alone.</source>
        <translation>Passez sur les piques, mais gardez toujours un autre appui.</translation>
    </message>
    <message>
        <source>Arch over it: put your head down before your tail lifts off.</source>
        <translation>Faites le dos rond&#xa0;: posez la tête avant que la queue ne décolle.</translation>
    </message>
    <message>
        <source>Food for Support</source>
        <translation>Un fruit pour appui</translation>
    </message>
    <message>
        <source>Food holds you up, until you eat it.</source>
        <translation>La nourriture vous porte, tant que vous ne la mangez pas.</translation>
    </message>
    <message>
        <source>Rest your head on the food, then eat it from above.</source>
        <translation>Posez la tête sur le fruit, puis mangez-le par le dessus.</translation>
    </message>
    <message>
        <source>High Dive</source>
        <translation>Le plongeoir</translation>
    </message>
    <message>
        <source>You can fall into the exit, if your head passes through it.</source>
        <translation>On peut tomber dans la sortie, si la tête y passe.</translation>
    </message>
    <message>
        <source>Curl up at the edge, so that your head drops right above the exit.</source>
        <translation>Enroulez-vous au bord, pour que la tête tombe juste au-dessus de la sortie.</translation>
    </message>
    <message>
        <source>Step Stool</source>
        <translation>Le marchepied</translation>
    </message>
    <message>
        <source>Crates can be pushed, and stood on.</source>
        <translation>Une caisse se pousse, et on peut monter dessus.</translation>
    </message>
    <message>
        <source>Push the crate against the cliff, and climb from its top.</source>
        <translation>Poussez la caisse contre la falaise, et grimpez depuis son sommet.</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>Pierre de gué</translation>
    </message>
    <message>
        <source>A door is firm ground, until you take its key.</source>
        <translation>Une porte vous soutient, tant que sa clé n’est pas prise.</translation>
    </message>
    <message>
        <source>Cross by the door to fetch the key, then dive from that side.</source>
        <translation>Passez sur la porte pour prendre la clé, puis plongez de ce côté-là.</translation>
    </message>
    <message>
        <source>All in One Piece</source>
        <translation>D’un seul bloc</translation>
    </message>
    <message>
        <source>A portal moves all of you at once, if there is room.</source>
        <translation>Un portail vous déplace d’un bloc, s’il y a la place.</translation>
    </message>
    <message>
        <source>A Leg Up</source>
        <translation>La courte échelle</translation>
    </message>
    <message>
        <source>Steer each snake in turn. Both must reach the exit.</source>
        <translation>Guidez les serpents tour à tour. Tous deux doivent sortir.</translation>
    </message>
    <message>
        <source>The short one climbs over the long one, and goes first.</source>
        <translation>Le petit grimpe sur le grand, et passe le premier.</translation>
    </message>
    <message>
        <source>After a Nudge</source>
        <translation>Un petit coup de nez</translation>
    </message>
    <message>
        <source>Sea Stacks</source>
        <translation>Les aiguilles</translation>
    </message>
    <message>
        <source>One snake, and one good idea for each rock.</source>
        <translation>Un serpent, et une bonne idée par rocher.</translation>
    </message>
    <message>
        <source>The Grotto</source>
        <translation>La grotte</translation>
    </message>
    <message>
        <source>Reverse food swaps your head and your tail.</source>
        <translation>Le fruit inverseur échange la tête et la queue.</translation>
    </message>
    <message>
        <source>Grow first, so that your tail is still outside when you eat in the grotto.</source>
        <translation>Grandissez d’abord, pour avoir encore la queue dehors en mangeant dans la grotte.</translation>
    </message>
    <message>
        <source>The Lobster Pot</source>
        <translation>Le casier à homards</translation>
    </message>
    <message>
        <source>The key takes the floor away.</source>
        <translation>La clé fait disparaître le sol.</translation>
    </message>
    <message>
        <source>Save the fruit: it is your perch when the lid opens.</source>
        <translation>Gardez le fruit&#xa0;: il sera votre perchoir quand le couvercle s’ouvrira.</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>Bois flotté</translation>
    </message>
    <message>
        <source>A wide crate moves as one piece.</source>
        <translation>Une grande caisse se déplace d’un seul bloc.</translation>
    </message>
    <message>
        <source>Spikes hold a crate: bring the plank down onto the spike, and stand on it.</source>
        <translation>Les piques portent les caisses&#xa0;: posez la planche dessus, puis montez sur elle.</translation>
    </message>
    <message>
        <source>Low-Hanging Fruit</source>
        <translation>À portée de bouche</translation>
    </message>
    <message>
        <source>Two bites, high above the sea.</source>
        <translation>Deux bouchées, bien au-dessus de la mer.</translation>
    </message>
    <message>
        <source>The near fruit is your ladder to the far one, so eat it last.</source>
        <translation>Le fruit proche sert d’échelle vers l’autre&#xa0;: mangez-le en dernier.</translation>
    </message>
    <message>
        <source>Parcel Post</source>
        <translation>Colis postal</translation>
    </message>
    <message>
        <source>Portals take crates too.</source>
        <translation>Les portails prennent aussi les caisses.</translation>
    </message>
    <message>
        <source>Send the crate through first, and it will be your step under the exit.</source>
        <translation>Envoyez d’abord la caisse&#xa0;: elle vous servira de marche sous la sortie.</translation>
    </message>
    <message>
        <source>Last In, First Out</source>
        <translation>Dernier entré, premier sorti</translation>
    </message>
    <message>
        <source>Any part of you that falls into a portal sets it off.</source>
        <translation>Toute partie du corps qui tombe dans un portail le déclenche.</translation>
    </message>
    <message>
        <source>Drop into the portal tail first, with your head where the exit will be.</source>
        <translation>Tombez dans le portail par la queue, la tête là où sera la sortie.</translation>
    </message>
    <message>
        <source>The Well</source>
        <translation>Le puits</translation>
    </message>
    <message>
        <source>Put the crate on the lid: it is your step to the key, and then your landing.</source>
        <translation>Posez la caisse sur le couvercle&#xa0;: elle mène à la clé, puis vous reçoit au fond.</translation>
    </message>
    <message>
        <source>Heavy Lifting</source>
        <translation>Haltérophile</translation>
    </message>
    <message>
        <source>You can push upwards too.</source>
        <translation>On peut aussi pousser vers le haut.</translation>
    </message>
    <message>
        <source>Lift the crate and slip out from under it, so that you can push it to the cliff.</source>
        <translation>Soulevez la caisse et dégagez-vous, pour pouvoir la pousser vers la falaise.</translation>
    </message>
    <message>
        <source>The Lighthouse</source>
        <translation>Le phare</translation>
    </message>
    <message>
        <source>A key holds you up, just as food does.</source>
        <translation>Une clé vous porte, tout comme un fruit.</translation>
    </message>
    <message>
        <source>Leave the key where it is: you need both it and the door to stand on.</source>
        <translation>Laissez la clé où elle est&#xa0;: il vous faut prendre appui sur elle et sur la porte.</translation>
    </message>
    <message>
        <source>The Deep End</source>
        <translation>Le grand bain</translation>
    </message>
    <message>
        <source>The last bite is a long way down.</source>
        <translation>La dernière bouchée est tout au fond.</translation>
    </message>
    <message>
        <source>Dive for the last bite with your tail in the exit.</source>
        <translation>Plongez vers la dernière bouchée en gardant la queue dans la sortie.</translation>
    </message>
    <message>
        <source>Good Company</source>
        <translation>En bonne compagnie</translation>
    </message>
    <message>
        <source>Nobody gets left behind.</source>
        <translation>On ne laisse personne derrière.</translation>
    </message>
    <message>
        <source>Little Brother</source>
        <translation>Petit frère</translation>
    </message>
    <message>
        <source>The little one is too short to climb at all.</source>
        <translation>Le petit est trop court pour grimper.</translation>
    </message>
    <message>
        <source>Catch the little one on your head, and stand up under the exit.</source>
        <translation>Prenez le petit sur votre tête, et dressez-vous sous la sortie.</translation>
    </message>
    <message>
        <source>Upstairs, Downstairs</source>
        <translation>À chacun son étage</translation>
    </message>
    <message>
        <source>Two corridors, and only one way out.</source>
        <translation>Deux couloirs, et une seule issue.</translation>
    </message>
    <message>
        <source>A portal fails if there is no room: have the one below stand in the way.</source>
        <translation>Sans place à l’arrivée, un portail ne fait rien&#xa0;: que celui d’en bas gêne le passage.</translation>
    </message>
    <message>
        <source>The Gatepost</source>
        <translation>Le pilier</translation>
    </message>
    <message>
        <source>The key is out of reach for one snake alone.</source>
        <translation>La clé est hors de portée d’un serpent seul.</translation>
    </message>
    <message>
        <source>Whoever gives the leg up must wait with its head above the exit.</source>
        <translation>Celui qui fait la courte échelle doit attendre la tête au-dessus de la sortie.</translation>
    </message>
    <message>
        <source>Walk the Plank</source>
        <translation>La planche</translation>
    </message>
    <message>
        <source>Somebody has to go down for that fruit.</source>
        <translation>Il faut bien que quelqu’un descende chercher ce fruit.</translation>
    </message>
    <message>
        <source>One lies still as a plank, and the other dives off it with its tail in the exit.</source>
        <translation>L’un sert de planche, et l’autre en plonge, la queue dans la sortie.</translation>
    </message>
    <message>
        <source>The Ferry</source>
        <translation>Le bac</translation>
    </message>
    <message>
        <source>The little one cannot cross the moat alone.</source>
        <translation>Le petit ne peut pas franchir les douves tout seul.</translation>
    </message>
    <message>
        <source>Drop the crate in as a pier, then be a bridge that moves a step at a time.</source>
        <translation>Faites de la caisse une pile, puis soyez un pont qui avance pas à pas.</translation>
    </message>
    <message>
        <source>Pull the Rug</source>
        <translation>Tirer le tapis</translation>
    </message>
    <message>
        <source>When a snake leaves, all of it goes at once.</source>
        <translation>Quand un serpent sort, il disparaît d’un coup.</translation>
    </message>
    <message>
        <source>Stand one on the other, head above the exit, and let the lower one leave.</source>
        <translation>Mettez l’un sur l’autre, la tête au-dessus de la sortie, et faites sortir celui du dessous.</translation>
    </message>
    <message>
        <source>Fair Shares</source>
        <translation>Partage équitable</translation>
    </message>
    <message>
        <source>One fruit, and two hungry snakes.</source>
        <translation>Un fruit, et deux serpents affamés.</translation>
    </message>
    <message>
        <source>Leave the fruit to the little one, who needs the length more.</source>
        <translation>Laissez le fruit au petit, qui a plus besoin de grandir.</translation>
    </message>
    <message>
        <source>Back-Seat Driver</source>
        <translation>Le passager conduit</translation>
    </message>
    <message>
        <source>Your friend is stranded, and the fruit is all that holds it.</source>
        <translation>Votre ami est isolé, et seul le fruit le soutient.</translation>
    </message>
    <message>
        <source>Whoever rides on top can push the carrier along, and so ride all the way home.</source>
        <translation>Celui du dessus peut pousser son porteur, et rentrer ainsi sur son dos.</translation>
    </message>
    <message>
        <source>The Watchtower</source>
        <translation>La tour de guet</translation>
    </message>
    <message>
        <source>The exit is far above both of you.</source>
        <translation>La sortie est bien au-dessus de vous deux.</translation>
    </message>
    <message>
        <source>Lift the crate with your friend on top, then use it as a step yourself.</source>
        <translation>Soulevez la caisse avec votre ami dessus, puis servez-vous-en comme marche.</translation>
    </message>
    <message>
        <source>Three Deep</source>
        <translation>Trois étages</translation>
    </message>
    <message>
        <source>The little one is stuck on the far tower.</source>
        <translation>Le petit est coincé sur la tour d’en face.</translation>
    </message>
    <message>
        <source>Stack up: one lies still as the floor, and the next ferries the little one.</source>
        <translation>Empilez-vous&#xa0;: l’un sert de plancher, et l’autre fait passer le petit.</translation>
    </message>
    <message>
        <source>That floor will not last, but the crate can help.</source>
        <translation>Ce sol ne tiendra pas, mais la caisse peut vous aider.</translation>
    </message>
    <message>
        <source>Neither snake can do it alone. Which has to leave last?</source>
        <translation>Aucun serpent n’y arrive seul. Lequel doit sortir en dernier&#xa0;?</translation>
    </message>
    <message>
        <source>Eat from the bank, and you are long enough to land on the post.</source>
        <translation>Mangez depuis la rive&#xa0;: vous serez assez long pour retomber sur le poteau.</translation>
    </message>
    <message>
        <source>Lying flat, you would arrive in the rock. Enter in another shape.</source>
        <translation>À plat, vous arriveriez dans la roche. Entrez dans une autre posture.</translation>
    </message>
    <message>
        <source>One snake can push another, even one that it stands on.</source>
        <translation>Un serpent peut en pousser un autre, même juché sur son dos.</translation>
    </message>
    <message>
        <source>Your friend cannot back out of the burrow, so push its tail.</source>
        <translation>Votre ami ne peut pas sortir du terrier à reculons&#xa0;: poussez sa queue.</translation>
    </message>
    <message>
        <source>A long way down, and nothing soft at the bottom.</source>
        <translation>C’est profond, et rien de moelleux au fond.</translation>
    </message>
</context>
<context>
    <name>Sceneries</name>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Grotte</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Désert</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Orchard</source>
        <translation>Verger</translation>
    </message>
    <message>
        <source>Shore</source>
        <translation>Rivage</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Neige</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcan</translation>
    </message>
</context>
<context>
    <name>Skins</name>
    <message>
        <source>Diamonds</source>
        <translation>Losanges</translation>
    </message>
    <message>
        <source>Spots</source>
        <translation>Pois</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigre</translation>
    </message>
    <message>
        <source>Racer</source>
        <translation>Bolide</translation>
    </message>
    <message>
        <source>Viper</source>
        <translation>Vipère</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Cœurs</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>Damier</translation>
    </message>
    <message>
        <source>Daisies</source>
        <translation>Pâquerettes</translation>
    </message>
    <message>
        <source>Superstar</source>
        <translation>Superstar</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: ok: “%2”, %3×%4</source>
        <translation>%1&#xa0;: correct&#xa0;: «&#xa0;%2&#xa0;», %3×%4</translation>
    </message>
    <message>
        <source>LEVEL...</source>
        <translation>NIVEAU...</translation>
    </message>
    <message>
        <source>Reports each level&apos;s errors and warnings.</source>
        <translation>Signale les erreurs et les avertissements de chaque niveau.</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>Il faut indiquer %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 attend un nombre entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>There is no preset “%1”. The presets are: %2.</source>
        <translation>Le préréglage «&#xa0;%1&#xa0;» n’existe pas. Les préréglages sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: %2 See “%1 --help”.</source>
        <translation>%1&#xa0;: %2 Voir «&#xa0;%1 --help&#xa0;».</translation>
    </message>
    <message>
        <source>Prints one JSON object a line.</source>
        <translation>Affiche un objet JSON par ligne.</translation>
    </message>
    <message>
        <source>Plays by a preset: %1.</source>
        <translation>Joue avec un préréglage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>The number that decides where food appears.</source>
        <translation>Le nombre qui décide où les fruits apparaissent.</translation>
    </message>
    <message>
        <source>Usage: %1 [options] %2</source>
        <translation>Utilisation&#xa0;: %1 [options] %2</translation>
    </message>
    <message>
        <source>qsnake: Cannot write to standard output.</source>
        <translation>qsnake&#xa0;: Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>IN OUT</source>
        <translation>ENTRÉE SORTIE</translation>
    </message>
    <message>
        <source>playing</source>
        <translation>en cours</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gagnée</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdue</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>nulle</translation>
    </message>
    <message>
        <source>edge</source>
        <comment>what a snake hit</comment>
        <translation>bord</translation>
    </message>
    <message>
        <source>wall</source>
        <comment>what a snake hit</comment>
        <translation>mur</translation>
    </message>
    <message>
        <source>self</source>
        <comment>what a snake hit</comment>
        <translation>lui-même</translation>
    </message>
    <message>
        <source>snake</source>
        <comment>what a snake hit</comment>
        <translation>serpent</translation>
    </message>
    <message>
        <source>head-on</source>
        <comment>what a snake hit</comment>
        <translation>de front</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A piece and its colour.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>seed %1: %2, score %3, length %4, moves %5, time %6 ms</source>
        <translation>graine %1&#xa0;: %2, score %3, longueur %4, pas %5, durée %6 ms</translation>
    </message>
    <message>
        <source>Games played: %1 of %2. Moves so far: %3</source>
        <translation>Parties jouées&#xa0;: %1 sur %2. Pas effectués&#xa0;: %3</translation>
    </message>
    <message>
        <source>won %1 of %2, lost %3, drawn %4, unfinished %5</source>
        <translation>gagnées %1 sur %2, perdues %3, nulles %4, inachevées %5</translation>
    </message>
    <message>
        <source>moves to win: mean %1, standard deviation %2, least %3, most %4</source>
        <translation>pas pour gagner&#xa0;: moyenne %1, écart type %2, minimum %3, maximum %4</translation>
    </message>
    <message>
        <source>qsnake: Cannot open a window, since there is no display (%1). “qsnake --help” lists the commands that need none.</source>
        <translation>qsnake&#xa0;: Impossible d’ouvrir une fenêtre, faute d’affichage (%1). «&#xa0;qsnake --help&#xa0;» liste les commandes qui s’en passent.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Plays a replay through, verifies its checksum, and prints its end.</source>
        <translation>Rejoue une rediffusion, vérifie sa somme de contrôle et en affiche la fin.</translation>
    </message>
    <message>
        <source>Plays on an empty board, in place of LEVEL.</source>
        <translation>Joue sur un plateau vide, au lieu de NIVEAU.</translation>
    </message>
    <message>
        <source>WxH</source>
        <translation>LxH</translation>
    </message>
    <message>
        <source>Changes a rule. It may be given several times.</source>
        <translation>Modifie une règle. Peut être répété.</translation>
    </message>
    <message>
        <source>RULE=VALUE</source>
        <translation>RÈGLE=VALEUR</translation>
    </message>
    <message>
        <source>Adds N computer players, up to 5.</source>
        <translation>Ajoute N rivaux joués par l’ordinateur, 5 au plus.</translation>
    </message>
    <message>
        <source>How well the rivals play: %1. The default is %2.</source>
        <translation>La force des rivaux&#xa0;: %1. Par défaut&#xa0;: %2.</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXTE</translation>
    </message>
    <message>
        <source>Saves the game as a replay.</source>
        <translation>Enregistre la rediffusion de la partie.</translation>
    </message>
    <message>
        <source>--strength needs --rivals.</source>
        <translation>--strength nécessite --rivals.</translation>
    </message>
    <message>
        <source>--strength takes %1, not “%2”.</source>
        <translation>--strength attend %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Give LEVEL or --size, not both.</source>
        <translation>Indiquez NIVEAU ou --size, mais pas les deux.</translation>
    </message>
    <message>
        <source>--size takes a size from %1x%1 to %2x%2, not “%3”.</source>
        <translation>--size attend une taille de %1x%1 à %2x%2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>[LEVEL]</source>
        <translation>[NIVEAU]</translation>
    </message>
    <message>
        <source>Plays without a window, and prints how each game stands.</source>
        <translation>Joue sans fenêtre et affiche l’état de chaque partie.</translation>
    </message>
    <message>
        <source>--seed and --games run past the largest seed.</source>
        <translation>--seed et --games dépassent la plus grande graine.</translation>
    </message>
    <message>
        <source>--record saves one game, so it cannot go with --games.</source>
        <translation>--record enregistre une seule partie, et ne va donc pas avec --games.</translation>
    </message>
    <message>
        <source>--record needs a file, since standard output has the result.</source>
        <translation>--record nécessite un fichier, car la sortie standard reçoit le résultat.</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[FICHIER]</translation>
    </message>
    <message>
        <source>Opens the level editor.</source>
        <translation>Ouvre l’éditeur de niveaux.</translation>
    </message>
    <message numerus="yes">
        <source>At most %n snake(s) can play.</source>
        <translation>
            <numerusform>Au plus %n serpent peut jouer.</numerusform>
            <numerusform>Au plus %n serpents peuvent jouer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This level has no room for %n snake(s). The most that fit: %1.</source>
        <translation>
            <numerusform>Ce niveau n’a pas la place pour %n serpent. Maximum possible&#xa0;: %1.</numerusform>
            <numerusform>Ce niveau n’a pas la place pour %n serpents. Maximum possible&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>Le niveau n’a pas de départ.</translation>
    </message>
    <message>
        <source>The start at %1 is off the map, which runs from 0,0 to %2.</source>
        <translation>Le départ en %1 est hors de la carte, qui va de 0,0 à %2.</translation>
    </message>
    <message>
        <source>The start at %1 is in a wall.</source>
        <translation>Le départ en %1 est dans un mur.</translation>
    </message>
    <message>
        <source>The start at %1 shares its cell with another start, food or portal.</source>
        <translation>Le départ en %1 partage sa case avec un autre départ, un fruit ou un portail.</translation>
    </message>
    <message>
        <source>The food at %1 is off the map, which runs from 0,0 to %2.</source>
        <translation>Le fruit en %1 est hors de la carte, qui va de 0,0 à %2.</translation>
    </message>
    <message>
        <source>The food at %1 is in a wall.</source>
        <translation>Le fruit en %1 est dans un mur.</translation>
    </message>
    <message>
        <source>The food at %1 shares its cell with another start, food or portal.</source>
        <translation>Le fruit en %1 partage sa case avec un départ, un autre fruit ou un portail.</translation>
    </message>
    <message>
        <source>The portal at %1 is off the map, which runs from 0,0 to %2.</source>
        <translation>Le portail en %1 est hors de la carte, qui va de 0,0 à %2.</translation>
    </message>
    <message>
        <source>The portal at %1 is in a wall.</source>
        <translation>Le portail en %1 est dans un mur.</translation>
    </message>
    <message>
        <source>The portal at %1 shares its cell with another start, food or portal.</source>
        <translation>Le portail en %1 partage sa case avec un départ, un fruit ou un autre portail.</translation>
    </message>
    <message>
        <source>The portals at %1 and %2 are side by side.</source>
        <translation>Les portails en %1 et en %2 sont côte à côte.</translation>
    </message>
    <message numerus="yes">
        <source>The snake has no room: it needs to reach at least %n cell(s) that are not dead ends.</source>
        <translation>
            <numerusform>Le serpent n’a pas de place&#xa0;: il doit pouvoir atteindre au moins %n case hors des impasses.</numerusform>
            <numerusform>Le serpent n’a pas de place&#xa0;: il doit pouvoir atteindre au moins %n cases hors des impasses.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal takes a snake of length %1, but there is room for length %2.</source>
        <translation>L’objectif demande un serpent de longueur %1, mais il n’y a de place que pour une longueur de %2.</translation>
    </message>
    <message>
        <source>No snake can fill this board, so it cannot be won. Set a goal.</source>
        <translation>Aucun serpent ne peut remplir ce plateau&#xa0;: impossible de gagner. Fixez un objectif.</translation>
    </message>
    <message>
        <source>The start at %1 faces a wall or a deadly edge.</source>
        <translation>Le départ en %1 fait face à un mur ou à un bord mortel.</translation>
    </message>
    <message>
        <source>The start at %1 has room for length %2 of %3. The rest grows in play.</source>
        <translation>Le départ en %1 n’a de place que pour une longueur de %2 sur %3. Le reste poussera en cours de partie.</translation>
    </message>
    <message>
        <source>The food at %1 is out of reach.</source>
        <translation>Le fruit en %1 est hors d’atteinte.</translation>
    </message>
    <message>
        <source>The food at %1 lies in a dead end.</source>
        <translation>Le fruit en %1 est dans une impasse.</translation>
    </message>
    <message numerus="yes">
        <source>No start reaches the floor at %1 (%n sealed cell(s) in all).</source>
        <translation>
            <numerusform>Aucun départ ne mène au sol en %1 (%n case isolée en tout).</numerusform>
            <numerusform>Aucun départ ne mène au sol en %1 (%n cases isolées en tout).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: error: %2</source>
        <translation>%1: erreur&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: avertissement&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1” marks a portal pair, so it has to stand twice.</source>
        <translation>«&#xa0;%1&#xa0;» désigne une paire de portails, et doit donc figurer deux fois.</translation>
    </message>
    <message>
        <source>The drawing is larger than %1×%1.</source>
        <translation>Le dessin dépasse %1×%1.</translation>
    </message>
    <message>
        <source>There is no drawing in the text.</source>
        <translation>Le texte ne contient aucun dessin.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>C’est en dehors du plateau.</translation>
    </message>
    <message>
        <source>A start or a portal is already on that cell.</source>
        <translation>Il y a déjà un départ ou un portail sur cette case.</translation>
    </message>
    <message numerus="yes">
        <source>A level has at most %n start(s).</source>
        <translation>
            <numerusform>Un niveau a au plus %n départ.</numerusform>
            <numerusform>Un niveau a au plus %n départs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level has at most %n placed food(s).</source>
        <translation>
            <numerusform>Un niveau a au plus %n fruit placé.</numerusform>
            <numerusform>Un niveau a au plus %n fruits placés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A level has at most %n portal pair(s).</source>
        <translation>
            <numerusform>Un niveau a au plus %n paire de portails.</numerusform>
            <numerusform>Un niveau a au plus %n paires de portails.</numerusform>
        </translation>
    </message>
    <message>
        <source>The selection cannot leave the board.</source>
        <translation>La sélection ne peut pas sortir du plateau.</translation>
    </message>
    <message>
        <source>This empty line became a row of floor.</source>
        <translation>Cette ligne vide est devenue une rangée de sol.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. If it is a level, save the file as UTF-8.</source>
        <translation>Ce n’est pas du texte UTF-8. Si c’est un niveau, enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>This is not a level: the file is empty.</source>
        <translation>Ce n’est pas un niveau&#xa0;: le fichier est vide.</translation>
    </message>
    <message>
        <source>This is not a level: “%1” has to read “qsnake level 1”.</source>
        <translation>Ce n’est pas un niveau&#xa0;: «&#xa0;%1&#xa0;» doit s’écrire «&#xa0;qsnake level 1&#xa0;».</translation>
    </message>
    <message>
        <source>The file is larger than a level may be (1 MiB).</source>
        <translation>Le fichier dépasse la taille permise pour un niveau (1 Mio).</translation>
    </message>
    <message>
        <source>“%1” stands below “map:”. Keys go above it, and the map comes last.</source>
        <translation>«&#xa0;%1&#xa0;» se trouve sous «&#xa0;map:&#xa0;». Les clés vont au-dessus, et la carte vient en dernier.</translation>
    </message>
    <message>
        <source>This map row has “%1” in it. Write walls as “#” and floor as “.”.</source>
        <translation>Cette rangée de la carte contient «&#xa0;%1&#xa0;». Notez les murs «&#xa0;#&#xa0;» et le sol «&#xa0;.&#xa0;».</translation>
    </message>
    <message>
        <source>This row has only blanks. Write floor at the edges as “.”, or remove the blanks.</source>
        <translation>Cette rangée ne contient que des espaces. Notez le sol des bords «&#xa0;.&#xa0;», ou supprimez les espaces.</translation>
    </message>
    <message>
        <source>The map has no rows.</source>
        <translation>La carte n’a aucune rangée.</translation>
    </message>
    <message>
        <source>This row&apos;s width is %1, but the map&apos;s is %2. Write floor at the edges as “.”, since blanks there do not count.</source>
        <translation>Cette rangée a une largeur de %1, mais la carte une largeur de %2. Notez le sol des bords «&#xa0;.&#xa0;», car les espaces n’y comptent pas.</translation>
    </message>
    <message>
        <source>The map is %1×%2, but it has to be from %3×%3 to %4×%4.</source>
        <translation>La carte fait %1×%2, mais doit faire de %3×%3 à %4×%4.</translation>
    </message>
    <message>
        <source>This map row has a tab in it. Write floor as “.”.</source>
        <translation>Cette rangée de la carte contient une tabulation. Notez le sol «&#xa0;.&#xa0;».</translation>
    </message>
    <message>
        <source>The level has no start, so the snake starts at %1.</source>
        <translation>Le niveau n’a pas de départ&#xa0;: le serpent part donc de %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing in a Nibbles level.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens dans un niveau Nibbles.</translation>
    </message>
    <message>
        <source>This row&apos;s width is %1, but a Nibbles level&apos;s is %2.</source>
        <translation>Cette rangée a une largeur de %1, mais un niveau Nibbles une largeur de %2.</translation>
    </message>
    <message>
        <source>This map&apos;s height is %1, but a Nibbles level&apos;s is %2.</source>
        <translation>Cette carte a une hauteur de %1, mais un niveau Nibbles une hauteur de %2.</translation>
    </message>
    <message>
        <source>The warp “%1” has more than two ends.</source>
        <translation>Le téléporteur «&#xa0;%1&#xa0;» a plus de deux extrémités.</translation>
    </message>
    <message>
        <source>No warp leads to the exit at %1, which became floor.</source>
        <translation>Aucun téléporteur ne mène à la sortie en %1, qui est devenue du sol.</translation>
    </message>
    <message>
        <source>The random teleporter at %1 became floor.</source>
        <translation>Le téléporteur aléatoire en %1 est devenu du sol.</translation>
    </message>
    <message>
        <source>The 2×2 warps at %1 and %2 became portals of one cell.</source>
        <translation>Les téléporteurs 2×2 en %1 et en %2 sont devenus des portails d’une case.</translation>
    </message>
    <message>
        <source>The one-way warp between %1 and %2 became a two-way portal.</source>
        <translation>Le téléporteur à sens unique entre %1 et %2 est devenu un portail à double sens.</translation>
    </message>
    <message>
        <source>This row&apos;s width is %1. It was made %2, as the first row is.</source>
        <translation>Cette rangée a une largeur de %1. Elle a été mise à %2, comme la première.</translation>
    </message>
    <message>
        <source>The outer wall was dropped and the edges wrap, since some floor cannot be reached otherwise.</source>
        <translation>Le mur d’enceinte a été retiré et les bords bouclent, sans quoi une partie du sol serait inaccessible.</translation>
    </message>
    <message>
        <source>This nSnake level has no line “end” below its grid.</source>
        <translation>Ce niveau nSnake n’a pas de ligne «&#xa0;end&#xa0;» sous sa grille.</translation>
    </message>
    <message>
        <source>“%1” is missing or has a bad value.</source>
        <translation>«&#xa0;%1&#xa0;» manque ou a une valeur incorrecte.</translation>
    </message>
    <message>
        <source>The replay is damaged: %1</source>
        <translation>La rediffusion est endommagée&#xa0;: %1</translation>
    </message>
    <message>
        <source>The game is longer than a replay may be (10 million moves, or 16 MiB)</source>
        <translation>La partie dépasse la longueur permise pour une rediffusion (10 millions de pas, ou 16 Mio)</translation>
    </message>
    <message>
        <source>The replay does not end as its checksum says. The file was changed or damaged.</source>
        <translation>La rediffusion ne finit pas comme l’indique sa somme de contrôle. Le fichier a été modifié ou endommagé.</translation>
    </message>
    <message>
        <source>Its text would be larger than a level may be (1 MiB)</source>
        <translation>Son texte dépasserait la taille permise pour un niveau (1 Mio)</translation>
    </message>
    <message>
        <source>The file is larger than a replay may be (16 MiB).</source>
        <translation>Le fichier dépasse la taille permise pour une rediffusion (16 Mio).</translation>
    </message>
    <message>
        <source>This is not a replay, which is JSON in UTF-8: %1.</source>
        <translation>Ce n’est pas une rediffusion, qui s’écrit en JSON et en UTF-8&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is not a qsnake replay.</source>
        <translation>Ce n’est pas une rediffusion de qsnake.</translation>
    </message>
    <message>
        <source>This replay is from a newer version of qsnake.</source>
        <translation>Cette rediffusion vient d’une version plus récente de qsnake.</translation>
    </message>
    <message>
        <source>There is no level format 0. Write “qsnake level 1”.</source>
        <translation>Le format de niveau 0 n’existe pas. Écrivez «&#xa0;qsnake level 1&#xa0;».</translation>
    </message>
    <message>
        <source>This level is in format %1, which is newer than this qsnake can read.</source>
        <translation>Ce niveau est au format %1, trop récent pour cette version de qsnake.</translation>
    </message>
    <message>
        <source>The level has no “map:” line.</source>
        <translation>Le niveau n’a pas de ligne «&#xa0;map:&#xa0;».</translation>
    </message>
    <message>
        <source>The map&apos;s rows begin on the line below “map:”.</source>
        <translation>Les rangées de la carte commencent à la ligne qui suit «&#xa0;map:&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a key that qsnake knows. It is kept, but does nothing.</source>
        <translation>qsnake ne connaît pas la clé «&#xa0;%1&#xa0;». Elle est conservée, mais reste sans effet.</translation>
    </message>
    <message>
        <source>“%1” is given more than once. The last one counts.</source>
        <translation>«&#xa0;%1&#xa0;» figure plusieurs fois. Seule la dernière compte.</translation>
    </message>
    <message>
        <source>Unknown or repeated keys from this line on, not listed: %1.</source>
        <translation>Clés inconnues ou répétées à partir de cette ligne, non listées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Wrap is one of: %1.</source>
        <extracomment>The keywords of level files, here &quot;wrap&quot; and %1, are the same in every language.</extracomment>
        <translation>La clé wrap vaut au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A goal is one whole number from 1 to %1, in digits alone.</source>
        <translation>Un objectif est un seul nombre entier de 1 à %1, en chiffres uniquement.</translation>
    </message>
    <message>
        <source>A start is a cell, a heading (%1) and a length from 1 to %2, such as “3,2 right 3”.</source>
        <translation>Un départ se compose d’une case, d’une direction (%1) et d’une longueur de 1 à %2, comme «&#xa0;3,2 right 3&#xa0;».</translation>
    </message>
    <message>
        <source>A food is a cell and a kind (%1), such as “6,2 speed”.</source>
        <translation>Un fruit se compose d’une case et d’un type (%1), comme «&#xa0;6,2 speed&#xa0;».</translation>
    </message>
    <message>
        <source>A portal is two cells, such as “2,4 9,1”.</source>
        <translation>Un portail se compose de deux cases, comme «&#xa0;2,4 9,1&#xa0;».</translation>
    </message>
    <message>
        <source>This looks like a map row, but there is no “map:” line above it. If it is a comment, begin it with “;”.</source>
        <translation>Ceci ressemble à une rangée de la carte, mais il n’y a pas de ligne «&#xa0;map:&#xa0;» au-dessus. Si c’est un commentaire, commencez-le par «&#xa0;;&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not of the form “key: value”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas de la forme «&#xa0;clé: valeur&#xa0;».</translation>
    </message>
    <message>
        <source>Cannot read “%1”. %2</source>
        <extracomment>%2 is a sentence that says what is expected.</extracomment>
        <translation>Impossible de lire «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>There is no rule “%1”. The rules are: %2.</source>
        <translation>La règle «&#xa0;%1&#xa0;» n’existe pas. Les règles sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The rule %1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>La règle %1 attend un nombre entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>The rule %1 takes on or off, not “%2”.</source>
        <translation>La règle %1 attend on ou off, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <extracomment>The name of the daily challenge&apos;s level. %1 is a date.</extracomment>
        <translation>Défi du %1</translation>
    </message>
    <message>
        <source>Its folder cannot be written to</source>
        <translation>Son dossier n’est pas accessible en écriture</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, et non un fichier.</translation>
    </message>
    <message>
        <source>Cannot read the file: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its folder cannot be made</source>
        <translation>Son dossier ne peut pas être créé</translation>
    </message>
    <message>
        <source>Cannot save “%1”: %2.</source>
        <extracomment>%2 is a cause without its full stop, such as &quot;Its folder cannot be made&quot;.</extracomment>
        <translation>Impossible d’enregistrer «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Your unfinished game on “%1” (score %2) is kept under Recent Games.</source>
        <translation>Votre partie inachevée sur «&#xa0;%1&#xa0;» (score %2) est conservée dans les parties récentes.</translation>
    </message>
    <message>
        <source>Your games cannot be kept in “%1”: %2.</source>
        <translation>Impossible de conserver vos parties dans «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It is from a newer version of qsnake.</source>
        <translation>Il vient d’une version plus récente de qsnake.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Il est endommagé.</translation>
    </message>
    <message>
        <source>Another copy of qsnake is holding it</source>
        <translation>Une autre instance de qsnake l’utilise</translation>
    </message>
    <message>
        <source>The disk is full, or the folder read-only</source>
        <translation>Le disque est plein, ou le dossier en lecture seule</translation>
    </message>
    <message>
        <source>“%1” was damaged. It is kept as “%2”.</source>
        <translation>Le fichier «&#xa0;%1&#xa0;» était endommagé. Il est conservé sous «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is left alone, so nothing is kept in it. %2</source>
        <extracomment>%2 is a sentence, such as &quot;It is damaged.&quot;</extracomment>
        <translation>Le fichier «&#xa0;%1&#xa0;» est laissé tel quel&#xa0;: rien n’y sera enregistré. %2</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Cannot move “%1” to the trash: %2.</source>
        <translation>Impossible de mettre «&#xa0;%1&#xa0;» à la corbeille&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The folder for temporary files is full or read-only</source>
        <translation>Le dossier des fichiers temporaires est plein ou en lecture seule</translation>
    </message>
    <message>
        <source>Speed-up food</source>
        <translation>Fruit turbo</translation>
    </message>
    <message>
        <source>Reverse food</source>
        <translation>Fruit inverseur</translation>
    </message>
    <message>
        <source>Plain food</source>
        <translation>Fruit simple</translation>
    </message>
    <message>
        <source>The picture cannot be encoded</source>
        <translation>L’image ne peut pas être encodée</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Citron vert</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>%1 rules</source>
        <extracomment>%1 is a preset&apos;s name.</extracomment>
        <translation>règles «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 ms a move</source>
        <translation>%1 ms par pas</translation>
    </message>
    <message>
        <source>%1 ms faster a food</source>
        <translation>%1 ms de moins par fruit</translation>
    </message>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n fruit</numerusform>
            <numerusform>%n fruits</numerusform>
        </translation>
    </message>
    <message>
        <source>no speed-up food</source>
        <translation>sans fruit turbo</translation>
    </message>
    <message>
        <source>no reverse food</source>
        <translation>sans fruit inverseur</translation>
    </message>
    <message>
        <source>instant turns</source>
        <translation>virages instantanés</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Ouvrir un niveau</translation>
    </message>
    <message>
        <source>About qsnake</source>
        <translation>À propos de qsnake</translation>
    </message>
    <message>
        <source>qsnake %1

Snake for the desktop, with a level editor.
Running on Qt %2.</source>
        <translation>qsnake %1

Le jeu du serpent sur votre bureau, avec un éditeur de niveaux.
Fonctionne avec Qt %2.</translation>
    </message>
    <message>
        <source>A classic: green squares on black, and plain food alone.</source>
        <translation>Un classique&#xa0;: carrés verts sur fond noir, et fruits simples.</translation>
    </message>
    <message>
        <source>A classic: a slow snake with sudden boosts and instant turns.</source>
        <translation>Un classique&#xa0;: serpent lent, turbos brusques, virages instantanés.</translation>
    </message>
    <message>
        <source>A classic: a fast black snake on a wide white board.</source>
        <translation>Un classique&#xa0;: serpent noir et rapide sur un grand plateau blanc.</translation>
    </message>
    <message>
        <source>A gliding snake and all three foods.</source>
        <translation>Un serpent qui glisse, et les trois fruits.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), and a boost in which every meal counts double.</source>
        <translation>
            <numerusform>%n point, et un turbo pendant lequel chaque fruit compte double.</numerusform>
            <numerusform>%n points, et un turbo pendant lequel chaque fruit compte double.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). Head and tail swap, but never into a trap.</source>
        <translation>
            <numerusform>%n point. Tête et queue s’échangent, sans jamais vous piéger.</numerusform>
            <numerusform>%n points. Tête et queue s’échangent, sans jamais vous piéger.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;No Symmetry</source>
        <translation>&amp;Aucune symétrie</translation>
    </message>
    <message>
        <source>Mirror Left and Ri&amp;ght</source>
        <translation>&amp;Miroir gauche-droite</translation>
    </message>
    <message>
        <source>&amp;Mirror Top and Bottom</source>
        <translation>Miroir &amp;haut-bas</translation>
    </message>
    <message>
        <source>Mirror Both &amp;Ways</source>
        <translation>Miroir d&amp;ouble</translation>
    </message>
    <message>
        <source>&amp;Half-Turn Symmetry</source>
        <translation>Symétrie &amp;centrale</translation>
    </message>
    <message>
        <source>Symmetry:</source>
        <translation>Symétrie&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (M for the next)</source>
        <translation>%1 (M pour la suivante)</translation>
    </message>
    <message>
        <source>Enter</source>
        <extracomment>The key.</extracomment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Keypad %1</source>
        <extracomment>A key on the numeric keypad.</extracomment>
        <translation>Pavé num. %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>flèches</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>pavé numérique</translation>
    </message>
    <message>
        <source>%1, %2 or %3</source>
        <translation>%1, %2 ou %3</translation>
    </message>
    <message>
        <source>The round is a draw</source>
        <translation>Manche nulle</translation>
    </message>
    <message>
        <source>You win the round</source>
        <translation>Vous gagnez la manche</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 gagne la manche</translation>
    </message>
    <message>
        <source>Race the ghost: it cannot touch you</source>
        <translation>Battez le fantôme&#xa0;: il est inoffensif</translation>
    </message>
    <message>
        <source>Ready when you are</source>
        <translation>Quand vous voulez</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>Pilote automatique</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Steer or press %1 to go on.</source>
        <translation>Tournez ou appuyez sur %1 pour continuer.</translation>
    </message>
    <message>
        <source>Replays (*.snakereplay);;All files (*)</source>
        <translation>Rediffusions (*.snakereplay);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Ouvrir une rediffusion</translation>
    </message>
    <message>
        <source>Cannot Open This Replay</source>
        <translation>Impossible d’ouvrir cette rediffusion</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Enregistrer la rediffusion</translation>
    </message>
    <message>
        <source>Cannot Save the Replay</source>
        <translation>Impossible d’enregistrer la rediffusion</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not a file</source>
        <translation>C’est un tube ou un périphérique, pas un fichier</translation>
    </message>
    <message>
        <source>It is larger than 1 MiB.</source>
        <translation>Il dépasse 1 Mio.</translation>
    </message>
    <message>
        <source>Cannot Open This File</source>
        <translation>Impossible d’ouvrir ce fichier</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, says why in a window too.</source>
        <translation>Si FICHIER ne peut pas être ouvert, en donne aussi la raison dans une fenêtre.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>It would replace a file that is not a replay</source>
        <translation>Cela remplacerait un fichier qui n’est pas une rediffusion</translation>
    </message>
    <message>
        <source>Dashes became floor. If they are walls, write them as “#”.</source>
        <translation>Les tirets sont devenus du sol. Si ce sont des murs, écrivez-les «&#xa0;#&#xa0;».</translation>
    </message>
    <message>
        <source>The code fence “```” is skipped, with all that stands outside it.</source>
        <translation>Le délimiteur de code «&#xa0;```&#xa0;» est ignoré, ainsi que tout ce qui est au-delà.</translation>
    </message>
    <message>
        <source>Empty lines inside the map are skipped. If this one is a row of floor, write it with “.”.</source>
        <translation>Les lignes vides dans la carte sont ignorées. Si celle-ci est une rangée de sol, écrivez-la avec des «&#xa0;.&#xa0;».</translation>
    </message>
    <message>
        <source>Its name is not UTF-8, so it needs another</source>
        <translation>Son nom n’est pas en UTF-8, il lui en faut un autre</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. Save it as UTF-8.</source>
        <translation>Ce n’est pas du texte UTF-8. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>A number of seconds.</extracomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>There is no mode “%1”. The modes are: %2.</source>
        <translation>Il n’y a pas de mode «&#xa0;%1&#xa0;». Les modes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Plays a mode: %1.</source>
        <translation>Joue dans un mode&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These rules do not fit the level. %1</source>
        <translation>Ces règles ne conviennent pas au niveau. %1</translation>
    </message>
    <message>
        <source>%1 does not fit this level. %2</source>
        <translation>Le mode %1 ne convient pas à ce niveau. %2</translation>
    </message>
    <message>
        <source>The goal is all the placed food, but there is none.</source>
        <translation>L’objectif est de manger tous les fruits placés, mais il n’y en a aucun.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n meal(s) to win, but no new food appears. Placed food: %1.</source>
        <translation>
            <numerusform>Il faut %n repas pour gagner, mais aucun fruit n’apparaît. Fruits placés&#xa0;: %1.</numerusform>
            <numerusform>Il faut %n repas pour gagner, mais aucun fruit n’apparaît. Fruits placés&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” did nothing in this level, and still does not. It is saved as “old-%1”.</source>
        <translation>«&#xa0;%1&#xa0;» était sans effet dans ce niveau, et le reste. La clé est enregistrée sous «&#xa0;old-%1&#xa0;».</translation>
    </message>
    <message>
        <source>A seed is one whole number from 0 to %1.</source>
        <translation>Une graine est un seul nombre entier de 0 à %1.</translation>
    </message>
    <message>
        <source>A par is a number of moves from 1 to %1, in digits alone.</source>
        <translation>Un par est un nombre de coups de 1 à %1, en chiffres seulement.</translation>
    </message>
    <message>
        <source>This level sets: %1</source>
        <extracomment>%1 is a rule, such as &quot;no reverse food&quot;.</extracomment>
        <translation>Ce niveau impose&#xa0;: %1</translation>
    </message>
    <message>
        <source>This level has too little food for it.</source>
        <translation>Ce niveau a trop peu de fruits.</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s). Like every meal, it makes you grow.</source>
        <translation>
            <numerusform>%n point. Comme tout repas, il fait grandir.</numerusform>
            <numerusform>%n points. Comme tout repas, il fait grandir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverseur</translation>
    </message>
    <message>
        <source>Bonus star</source>
        <translation>Étoile bonus</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) at first, and fewer as its ring runs out.</source>
        <translation>
            <numerusform>%n point d’abord, puis moins quand l’anneau se vide.</numerusform>
            <numerusform>%n points d’abord, puis moins quand l’anneau se vide.</numerusform>
        </translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Eat, grow, and keep clear of your tail.</source>
        <translation>Mangez, grandissez, évitez votre queue.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>25 meals, against the clock.</source>
        <translation>25 repas, contre la montre.</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Score all you can in one minute.</source>
        <translation>Un maximum de points en une minute.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Every second meal raises a wall.</source>
        <translation>Un repas sur deux dresse un mur.</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Jumeau</translation>
    </message>
    <message>
        <source>Every meal swaps head and tail.</source>
        <translation>Chaque repas échange tête et queue.</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>Festin</translation>
    </message>
    <message>
        <source>Food everywhere, and you grow fast.</source>
        <translation>Des fruits partout, et on grandit vite.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Paisible</translation>
    </message>
    <message>
        <source>Nothing can hurt you. Take your time.</source>
        <translation>Aucun danger. Prenez votre temps.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Sillage</translation>
    </message>
    <message>
        <source>Your tail stays put. Last as long as you can.</source>
        <translation>La queue ne bouge plus. Tenez bon&#xa0;!</translation>
    </message>
    <message>
        <source> ms a move</source>
        <translation> ms par pas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>The time from one move to the next.</source>
        <translation>Le temps entre deux pas.</translation>
    </message>
    <message>
        <source> ms a meal</source>
        <translation> ms par repas</translation>
    </message>
    <message>
        <source>Getting faster</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Each meal takes this much off the time of a move.</source>
        <translation>Chaque repas raccourcit un pas d’autant.</translation>
    </message>
    <message>
        <source>a steady pace</source>
        <translation>une allure constante</translation>
    </message>
    <message>
        <source>Placed food only</source>
        <translation>Fruits placés seuls</translation>
    </message>
    <message>
        <source>Foods on the board</source>
        <translation>Fruits sur le plateau</translation>
    </message>
    <message>
        <source>New food appears while fewer than this many lie there.</source>
        <translation>Des fruits apparaissent tant qu’il y en a moins.</translation>
    </message>
    <message>
        <source>no new food</source>
        <translation>pas de nouveaux fruits</translation>
    </message>
    <message>
        <source>Some food gives a boost.</source>
        <translation>Certains fruits donnent un turbo.</translation>
    </message>
    <message>
        <source>speed-up food</source>
        <translation>fruits turbo</translation>
    </message>
    <message>
        <source>Some food swaps head and tail.</source>
        <translation>Certains fruits échangent tête et queue.</translation>
    </message>
    <message>
        <source>reverse food</source>
        <translation>fruits inverseurs</translation>
    </message>
    <message>
        <source>Moves in a boost</source>
        <translation>Pas par turbo</translation>
    </message>
    <message>
        <source>How long speed-up food lasts.</source>
        <translation>La durée d’un fruit turbo.</translation>
    </message>
    <message numerus="yes">
        <source>boosts of %n move(s)</source>
        <translation>
            <numerusform>turbos de %n pas</numerusform>
            <numerusform>turbos de %n pas</numerusform>
        </translation>
    </message>
    <message>
        <source>A boosted move</source>
        <translation>Un pas en turbo</translation>
    </message>
    <message>
        <source>The less time it takes, the wilder the boost.</source>
        <translation>Moins il dure, plus le turbo est violent.</translation>
    </message>
    <message>
        <source>boosted moves at %1%</source>
        <translation>pas en turbo à %1 %</translation>
    </message>
    <message>
        <source>Instant turns</source>
        <translation>Virages instantanés</translation>
    </message>
    <message>
        <source>A turn does not wait for the next move.</source>
        <translation>Un virage n’attend pas le pas suivant.</translation>
    </message>
    <message>
        <source>no instant turns</source>
        <translation>pas de virages instantanés</translation>
    </message>
    <message>
        <source>Cells a meal</source>
        <translation>Cases par repas</translation>
    </message>
    <message>
        <source>How much longer each meal makes a snake.</source>
        <translation>De combien un repas allonge le serpent.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) a meal</source>
        <translation>
            <numerusform>%n case par repas</numerusform>
            <numerusform>%n cases par repas</numerusform>
        </translation>
    </message>
    <message>
        <source> meals</source>
        <translation> repas</translation>
    </message>
    <message>
        <source>No sprint</source>
        <translation>Pas de sprint</translation>
    </message>
    <message>
        <source>So many meals are the goal, and the best time leads.</source>
        <translation>Ce nombre de repas est l’objectif, et le meilleur temps l’emporte.</translation>
    </message>
    <message numerus="yes">
        <source>a sprint to %n meal(s)</source>
        <translation>
            <numerusform>un sprint de %n repas</numerusform>
            <numerusform>un sprint de %n repas</numerusform>
        </translation>
    </message>
    <message>
        <source>no sprint</source>
        <translation>pas de sprint</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Temps limite</translation>
    </message>
    <message>
        <source>The game ends when the time is up.</source>
        <translation>La partie s’arrête quand le temps est écoulé.</translation>
    </message>
    <message>
        <source>a limit of %1 s</source>
        <translation>une limite de %1 s</translation>
    </message>
    <message>
        <source>no time limit</source>
        <translation>pas de temps limite</translation>
    </message>
    <message>
        <source>Bonus stars</source>
        <translation>Étoiles bonus</translation>
    </message>
    <message>
        <source>Every fifth meal brings a star that soon fades.</source>
        <translation>Tous les cinq repas, une étoile éphémère.</translation>
    </message>
    <message>
        <source>bonus stars</source>
        <translation>étoiles bonus</translation>
    </message>
    <message>
        <source>no bonus stars</source>
        <translation>pas d’étoiles bonus</translation>
    </message>
    <message>
        <source>Growing walls</source>
        <translation>Murs qui poussent</translation>
    </message>
    <message>
        <source>growing walls</source>
        <translation>murs qui poussent</translation>
    </message>
    <message>
        <source>no growing walls</source>
        <translation>pas de murs qui poussent</translation>
    </message>
    <message>
        <source>a swap at every meal</source>
        <translation>un échange à chaque repas</translation>
    </message>
    <message>
        <source>no twin</source>
        <translation>pas de jumeau</translation>
    </message>
    <message>
        <source>The tail never moves on.</source>
        <translation>La queue n’avance jamais.</translation>
    </message>
    <message>
        <source>a tail that stays</source>
        <translation>une queue immobile</translation>
    </message>
    <message>
        <source>no trail</source>
        <translation>pas de sillage</translation>
    </message>
    <message>
        <source>A snake waits where it would crash.</source>
        <translation>Le serpent attend au lieu de se cogner.</translation>
    </message>
    <message>
        <source>no crashes</source>
        <translation>pas de collisions</translation>
    </message>
    <message>
        <source>real crashes</source>
        <translation>de vraies collisions</translation>
    </message>
    <message>
        <source>A rule is set as RULE=VALUE, such as “foods=3”, not “%1”.</source>
        <translation>Une règle s’écrit RÈGLE=VALEUR, comme «&#xa0;foods=3&#xa0;», et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>plain food only</source>
        <translation>fruits simples seulement</translation>
    </message>
    <message>
        <source>Time’s up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>On this level: %1.</source>
        <translation>Dans ce niveau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 sets: %2</source>
        <translation>%1 impose&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: level %2</source>
        <translation>%1&#xa0;: niveau %2</translation>
    </message>
    <message>
        <source>--level needs a pack.</source>
        <translation>--level demande un pack.</translation>
    </message>
    <message>
        <source>Takes a pack’s level N, counted from 1.</source>
        <translation>Prend le niveau N d’un pack, à partir de 1.</translation>
    </message>
    <message>
        <source>Writes a level as OUT.snake, as a picture OUT.png, or as text to standard output if OUT is “-”. A pack becomes OUT.snakepack.</source>
        <translation>Écrit un niveau dans SORTIE.snake, en image dans SORTIE.png, ou en texte sur la sortie standard si SORTIE est «&#xa0;-&#xa0;». Un pack devient SORTIE.snakepack.</translation>
    </message>
    <message>
        <source>A pack becomes a .snakepack. For one of its levels, give --level.</source>
        <translation>Un pack devient un .snakepack. Pour un de ses niveaux, indiquez --level.</translation>
    </message>
    <message>
        <source>OUT has to end in .snake, .snakepack or .png, or be “-”, not “%1”.</source>
        <translation>SORTIE doit finir par .snake, .snakepack ou .png, ou être «&#xa0;-&#xa0;», et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Names the pack. The default is OUT’s name.</source>
        <translation>Nomme le pack. Par défaut, il prend le nom de SORTIE.</translation>
    </message>
    <message>
        <source>OUT.snakepack FILE...</source>
        <translation>SORTIE.snakepack FICHIER...</translation>
    </message>
    <message>
        <source>Writes the levels of these levels and packs as one pack, in order.</source>
        <translation>Réunit ces niveaux et ces packs en un seul pack, dans l’ordre.</translation>
    </message>
    <message>
        <source>OUT has to end in .snakepack, not “%1”.</source>
        <translation>SORTIE doit finir par .snakepack, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is a pack. Choose one of its levels with --level.</source>
        <translation>Ceci est un pack. Choisissez un de ses niveaux avec --level.</translation>
    </message>
    <message>
        <source>This is not a pack: the line “qsnake pack 1” is missing.</source>
        <translation>Ce n’est pas un pack&#xa0;: il manque la ligne «&#xa0;qsnake pack 1&#xa0;».</translation>
    </message>
    <message>
        <source>A pack has at most %L1 levels. The rest is left out.</source>
        <translation>Un pack compte au plus %L1 niveaux. Le reste est laissé de côté.</translation>
    </message>
    <message>
        <source>This pack is in format %1, which this qsnake cannot read.</source>
        <translation>Ce pack est au format %1, que ce qsnake ne sait pas lire.</translation>
    </message>
    <message>
        <source>“levels” takes the number of levels, in digits alone.</source>
        <translation>«&#xa0;levels&#xa0;» attend le nombre de niveaux, en chiffres seulement.</translation>
    </message>
    <message>
        <source>The file is larger than a pack may be (16 MiB). The rest is left out.</source>
        <translation>Le fichier dépasse la taille d’un pack (16 Mio). Le reste est laissé de côté.</translation>
    </message>
    <message numerus="yes">
        <source>The pack should have %n level(s), but has %1.</source>
        <translation>
            <numerusform>Le pack devrait avoir %n niveau, mais il en a %1.</numerusform>
            <numerusform>Le pack devrait avoir %n niveaux, mais il en a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>Ce texte n’est pas en UTF-8. Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>The pack is damaged, so it is left as it is</source>
        <translation>Le pack est abîmé, il reste donc tel quel</translation>
    </message>
    <message>
        <source>This is a pack, not a single level.</source>
        <translation>Ceci est un pack, pas un niveau seul.</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Collé</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Presse-papiers</translation>
    </message>
    <message numerus="yes">
        <source>There is no level %1: the pack has %n level(s).</source>
        <translation>
            <numerusform>Il n’y a pas de niveau %1&#xa0;: le pack a %n niveau.</numerusform>
            <numerusform>Il n’y a pas de niveau %1&#xa0;: le pack a %n niveaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack “%1” has no levels yet.</source>
        <translation>Le pack «&#xa0;%1&#xa0;» n’a pas encore de niveau.</translation>
    </message>
    <message>
        <source>“%1” has changed since, so it is left as it is.</source>
        <translation>«&#xa0;%1&#xa0;» a changé depuis, il reste donc tel quel.</translation>
    </message>
    <message>
        <source>“%1” is too large to bring back here.</source>
        <translation>«&#xa0;%1&#xa0;» est trop gros pour être rétabli ici.</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 won</source>
        <translation>Gagnés&#xa0;: %L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>You filled the board!</source>
        <translation>Vous avez rempli le plateau&#xa0;!</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Vous gagnez le match&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <extracomment>%1 is a name.</extracomment>
        <translation>%1 gagne le match&#xa0;!</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Get ready: %1</source>
        <translation>Préparez-vous&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Monde suivant</translation>
    </message>
    <message>
        <source>Next Round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message numerus="yes">
        <source>That was the last level of “%1”, with %Ln still to win.</source>
        <translation>
            <numerusform>C’était le dernier niveau de «&#xa0;%1&#xa0;». Il en reste %Ln à gagner.</numerusform>
            <numerusform>C’était le dernier niveau de «&#xa0;%1&#xa0;». Il en reste %Ln à gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every star in “%1” is yours!</source>
        <translation>Toutes les étoiles de «&#xa0;%1&#xa0;» sont à vous&#xa0;!</translation>
    </message>
    <message>
        <source>You have won all of “%1”!</source>
        <translation>Vous avez terminé «&#xa0;%1&#xa0;»&#xa0;!</translation>
    </message>
    <message>
        <source>Just practice: nothing is earned.</source>
        <translation>Simple entraînement&#xa0;: rien à gagner.</translation>
    </message>
    <message numerus="yes">
        <source>Win in %Ln move(s) for the next star.</source>
        <translation>
            <numerusform>Gagnez en %Ln coup pour une étoile de plus.</numerusform>
            <numerusform>Gagnez en %Ln coups pour une étoile de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stars need the standard rules.</source>
        <translation>Les étoiles demandent les règles standard.</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>Pack terminé&#xa0;!</translation>
    </message>
    <message>
        <source>World complete!</source>
        <translation>Monde terminé&#xa0;!</translation>
    </message>
    <message>
        <source>The end. Well played!</source>
        <translation>Fin. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Positions so far: %L1</source>
        <translation>Positions vues&#xa0;: %L1</translation>
    </message>
    <message numerus="yes">
        <source>solved in %n move(s): %1</source>
        <translation>
            <numerusform>résolu en %n coup&#xa0;: %1</numerusform>
            <numerusform>résolu en %n coups&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>pas de solution</translation>
    </message>
    <message>
        <source>too large to tell, after %L1 positions</source>
        <translation>trop grand pour conclure, après %L1 positions</translation>
    </message>
    <message>
        <source>Gives each level up after N seconds. The default is 10.</source>
        <translation>Abandonne chaque niveau après N secondes (10 par défaut).</translation>
    </message>
    <message>
        <source>Finds a shortest solution of each puzzle, or proves that there is none.</source>
        <translation>Trouve une solution la plus courte de chaque énigme, ou prouve qu’il n’y en a pas.</translation>
    </message>
    <message>
        <source>Only a puzzle with the rule %1 can be solved.</source>
        <translation>Seule une énigme avec la règle %1 peut être résolue.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Go along it or across it, but never against it.</source>
        <translation>Suivez-la ou traversez-la, mais jamais à contresens.</translation>
    </message>
    <message>
        <source>Bare floor</source>
        <translation>Sol nu</translation>
    </message>
    <message>
        <source>No new food appears on it.</source>
        <translation>Aucun fruit n’y pousse.</translation>
    </message>
    <message>
        <source>Fragile floor</source>
        <translation>Sol fragile</translation>
    </message>
    <message>
        <source>It falls away behind your tail, and leaves a hole.</source>
        <translation>Il s’effondre derrière votre queue et laisse un trou.</translation>
    </message>
    <message>
        <source>The piece at %1 is off the map, which runs from 0,0 to %2.</source>
        <translation>La pièce en %1 est hors de la carte, qui va de 0,0 à %2.</translation>
    </message>
    <message>
        <source>The piece at %1 is in a wall.</source>
        <translation>La pièce en %1 est dans un mur.</translation>
    </message>
    <message>
        <source>The piece at %1 shares its cell. Only a crate or a start may stand on a plate.</source>
        <translation>La pièce en %1 partage sa case. Seuls une caisse ou un départ peuvent être sur une dalle.</translation>
    </message>
    <message>
        <source>At %1, a door, plate, exit or portal needs plain or bare floor.</source>
        <translation>En %1, une porte, une dalle, une sortie ou un portail demande un sol ordinaire ou nu.</translation>
    </message>
    <message>
        <source>The door at %1 has no key or plate of its colour.</source>
        <translation>La porte en %1 n’a ni clé ni dalle de sa couleur.</translation>
    </message>
    <message>
        <source>The key or plate at %1 has no door of its colour.</source>
        <translation>La clé ou la dalle en %1 n’a pas de porte de sa couleur.</translation>
    </message>
    <message>
        <source>The goal is a crate on every plate, so it takes plates, and at least as many crates.</source>
        <translation>L’objectif est une caisse sur chaque dalle&#xa0;: il faut des dalles, et au moins autant de caisses.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Take it, and every door of its colour is gone.</source>
        <translation>Prenez-la, et toutes les portes de sa couleur disparaissent.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>A key or the plates of its colour open it. It never shuts on a snake or a crate.</source>
        <translation>Une clé ou les dalles de sa couleur l’ouvrent. Elle ne se ferme ni sur un serpent ni sur une caisse.</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Dalle</translation>
    </message>
    <message>
        <source>While snakes or crates lie on all plates of a colour, its doors are open.</source>
        <translation>Tant que serpents ou caisses couvrent toutes les dalles d’une couleur, ses portes sont ouvertes.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Push it, if there is room behind it. It holds a plate down, or fills a hole.</source>
        <translation>Poussez-la s’il y a de la place derrière. Elle maintient une dalle, ou bouche un trou.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>It lights up once the goal is met. Reach it to win.</source>
        <translation>Elle s’allume une fois l’objectif atteint. Rejoignez-la pour gagner.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>“%1” is not a piece on this drawing.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une pièce de ce dessin.</translation>
    </message>
    <message>
        <source>A level has at most %L1 pieces.</source>
        <translation>Un niveau compte au plus %L1 pièces.</translation>
    </message>
    <message>
        <source>This map row has “%1” in it. That needs “qsnake level 2” in the first line.</source>
        <translation>Cette rangée contient «&#xa0;%1&#xa0;». Il faut pour cela «&#xa0;qsnake level 2&#xa0;» en première ligne.</translation>
    </message>
    <message numerus="yes">
        <source>The pack was cut short, and has only %1 of its %n level(s) whole. Copy it again, down to the line “qsnake end”.</source>
        <translation>
            <numerusform>Le pack est tronqué. Niveaux entiers&#xa0;: %1 sur %n. Recopiez-le jusqu’à la ligne «&#xa0;qsnake end&#xa0;».</numerusform>
            <numerusform>Le pack est tronqué. Niveaux entiers&#xa0;: %1 sur %n. Recopiez-le jusqu’à la ligne «&#xa0;qsnake end&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>A goal is “all”, “crates”, or one whole number from 1 to %1.</source>
        <translation>Un objectif est «&#xa0;all&#xa0;», «&#xa0;crates&#xa0;» ou un nombre entier de 1 à %1.</translation>
    </message>
    <message>
        <source>This piece is a cell and a colour (%1), such as “5,2 blue”.</source>
        <translation>Cette pièce demande une case et une couleur (%1), comme «&#xa0;5,2 blue&#xa0;».</translation>
    </message>
    <message>
        <source>This piece is one cell, such as “5,2”.</source>
        <translation>Cette pièce demande une case, comme «&#xa0;5,2&#xa0;».</translation>
    </message>
    <message>
        <source>A Sokoban level has one player (“@” or “+”), but this one has %1.</source>
        <translation>Un niveau Sokoban a un seul joueur («&#xa0;@&#xa0;» ou «&#xa0;+&#xa0;»), mais celui-ci en a %1.</translation>
    </message>
    <message>
        <source>A puzzle has no modes.</source>
        <translation>Une énigme n’a pas de modes.</translation>
    </message>
    <message>
        <source>Shrink food</source>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Champignon</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), and you lose the rear half of your length.</source>
        <translation>
            <numerusform>%n point, et vous perdez la moitié de votre longueur.</numerusform>
            <numerusform>%n points, et vous perdez la moitié de votre longueur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>The snake moves only when it is steered, and moves can be undone.</source>
        <translation>Le serpent n’avance que si on le dirige, et les coups s’annulent.</translation>
    </message>
    <message>
        <source>one move at a time</source>
        <translation>un coup à la fois</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>temps réel</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Take your time</source>
        <translation>Prenez votre temps</translation>
    </message>
    <message>
        <source>The rest of this pack did not arrive. Ask for it again.</source>
        <translation>La suite de ce pack n’est pas arrivée. Redemandez-le.</translation>
    </message>
    <message>
        <source>Solve it without a hint for more stars.</source>
        <translation>Résolvez-la sans indice pour plus d’étoiles.</translation>
    </message>
    <message>
        <source>Without new food no snake can fill this board. Set a goal, or add an exit.</source>
        <translation>Sans nouveaux fruits, aucun serpent ne peut remplir ce plateau. Fixez un objectif, ou ajoutez une sortie.</translation>
    </message>
    <message>
        <source>This Sokoban level is not closed by walls. Is a row missing, or an empty line in it?</source>
        <translation>Ce niveau Sokoban n’est pas fermé par des murs. Manque-t-il une rangée, ou y a-t-il une ligne vide&#xa0;?</translation>
    </message>
    <message>
        <source>Scales a picture to so many cells.</source>
        <translation>Ramène une image à ce nombre de cases.</translation>
    </message>
    <message>
        <source>--start takes one symbol.</source>
        <translation>--start attend un symbole.</translation>
    </message>
    <message>
        <source>“%1” cannot be both wall and start.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être à la fois mur et départ.</translation>
    </message>
    <message>
        <source>--size is for a picture.</source>
        <translation>--size sert pour une image.</translation>
    </message>
    <message>
        <source>The grid has no “%1” for --start.</source>
        <translation>La grille n’a pas de «&#xa0;%1&#xa0;» pour --start.</translation>
    </message>
    <message>
        <source>--wall, --start and --size make a single level, not a pack.</source>
        <translation>--wall, --start et --size donnent un seul niveau, pas un pack.</translation>
    </message>
    <message>
        <source>Put the cursor on floor first.</source>
        <translation>Placez d’abord le curseur sur le sol.</translation>
    </message>
    <message>
        <source>There is a wall on that cell.</source>
        <translation>Il y a un mur sur cette case.</translation>
    </message>
    <message>
        <source>That needs plain or bare floor.</source>
        <translation>Il faut pour cela un sol ordinaire ou nu.</translation>
    </message>
    <message>
        <source>Something is already on that cell.</source>
        <translation>Il y a déjà quelque chose sur cette case.</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Départ %1</translation>
    </message>
    <message>
        <source>Portal to %1</source>
        <translation>Portail vers %1</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>none</source>
        <comment>of the symbols</comment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Read as a grid of %1×%2. Wall: %3. Floor: %4.</source>
        <translation>Lu comme une grille de %1×%2. Mur&#xa0;: %3. Sol&#xa0;: %4.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>an empty cell of a grid</comment>
        <translation>espace</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This is not a level. %1</source>
        <translation>Ce n’est pas un niveau. %1</translation>
    </message>
    <message>
        <source>This is not a level: the line “qsnake level 1” is missing. %1</source>
        <translation>Ce n’est pas un niveau&#xa0;: il manque la ligne «&#xa0;qsnake level 1&#xa0;». %1</translation>
    </message>
    <message>
        <source>This picture of %1 pixels is too large. The limits are %L2 pixels a side, and 16 MiB.</source>
        <translation>Cette image de %1 pixels est trop grande. Les limites sont de %L2 pixels par côté et de 16 Mio.</translation>
    </message>
    <message>
        <source>This picture has %1 pixels, but a board is from %2×%2 to %3×%3. Give a size with “qsnake convert --size WxH”, or open it in the editor.</source>
        <translation>Cette image fait %1 pixels, mais un plateau va de %2×%2 à %3×%3. Donnez une taille avec «&#xa0;qsnake convert --size WxH&#xa0;», ou ouvrez-la dans l’éditeur.</translation>
    </message>
    <message>
        <source>This picture is damaged: %1</source>
        <translation>Cette image est endommagée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Read as a picture. Dark became wall, and light or transparent became floor.</source>
        <translation>Lu comme une image. Le sombre est devenu mur, et le clair ou le transparent, sol.</translation>
    </message>
    <message>
        <source>This row’s width is %1, but the grid’s is %2.</source>
        <translation>Cette ligne a une largeur de %1, mais la grille de %2.</translation>
    </message>
    <message>
        <source>“%1” stands inside the grid. Give each level a file of its own.</source>
        <translation>«&#xa0;%1&#xa0;» se trouve au milieu de la grille. Donnez à chaque niveau son propre fichier.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) outside the grid: “%1”.</source>
        <translation>
            <numerusform>%n ligne ignorée hors de la grille&#xa0;: «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%n lignes ignorées hors de la grille, à partir de «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Levels, packs, grids and pictures (%1);;All files (*)</source>
        <translation>Niveaux, packs, grilles et images (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Quarter-Turn Symmetry</source>
        <translation>Symétrie d’un &amp;quart de tour</translation>
    </message>
    <message>
        <source>Next S&amp;ymmetry</source>
        <translation>S&amp;ymétrie suivante</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>a level</comment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>a level</comment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>a level</comment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Very hard</source>
        <comment>a level</comment>
        <translation>Très difficile</translation>
    </message>
    <message>
        <source>The autopilot is playing. Wins: %1</source>
        <translation>Le pilote automatique joue. Victoires&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stopped. Wins so far: %1 of %2.</source>
        <translation>Arrêté. Victoires jusqu’ici&#xa0;: %1 sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>The autopilot found no win in %n game(s). There may still be one.</source>
        <translation>
            <numerusform>Le pilote automatique n’a pas gagné en %n partie. Une victoire reste peut-être possible.</numerusform>
            <numerusform>Le pilote automatique n’a pas gagné en %n parties. Une victoire reste peut-être possible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every win was too long to watch.</source>
        <translation>Chaque victoire était trop longue à regarder.</translation>
    </message>
    <message>
        <source>With such a player on every start:</source>
        <translation>Avec un tel joueur à chaque départ&#xa0;:</translation>
    </message>
    <message>
        <source>Start %1 at %2 wins %3%</source>
        <extracomment>%2 is a cell, such as &quot;3,4&quot;.</extracomment>
        <translation>Le départ %1 en %2 gagne %3 %</translation>
    </message>
    <message>
        <source>Nobody wins %1%</source>
        <translation>Sans vainqueur&#xa0;: %1 %</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>There is no scenery “%1”, so the level looks plain. The sceneries are: %2.</source>
        <translation>Le décor «&#xa0;%1&#xa0;» n’existe pas&#xa0;: le niveau reste sobre. Les décors sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This grid has the symbols %1, and it is not clear what each means. Name the walls and the start with “qsnake convert --wall CHARS --start CHAR”, or open it in the editor.</source>
        <translation>Cette grille a les symboles %1, et leur sens n’est pas clair. Indiquez les murs et le départ avec «&#xa0;qsnake convert --wall CHARS --start CHAR&#xa0;», ou ouvrez-la dans l’éditeur.</translation>
    </message>
    <message>
        <source>The first column numbers the rows, and is skipped.</source>
        <translation>La première colonne numérote les lignes&#xa0;: elle est ignorée.</translation>
    </message>
    <message numerus="yes">
        <source>Made for a match of %n snake(s)</source>
        <translation>
            <numerusform>Fait pour un match à %n serpent</numerusform>
            <numerusform>Fait pour un match à %n serpents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gave up %n time(s), after too long without eating.</source>
        <translation>
            <numerusform>Il a abandonné %n fois, après trop longtemps sans manger.</numerusform>
            <numerusform>Il a abandonné %n fois, après trop longtemps sans manger.</numerusform>
        </translation>
    </message>
    <message>
        <source>A gap of about ten points may be chance.</source>
        <translation>Un écart d’une dizaine de points peut tenir du hasard.</translation>
    </message>
    <message>
        <source>No round trip through every cell was found, so this board is hard to fill, or impossible.</source>
        <translation>Aucun circuit passant par toutes les cases n’a été trouvé&#xa0;: ce plateau est difficile à remplir, voire impossible.</translation>
    </message>
    <message>
        <source>A snake takes marked and unmarked cells by turns, and too many are marked. Walling some of them evens that out.</source>
        <translation>Un serpent alterne cases marquées et non marquées, et trop de cases sont marquées. En murer quelques-unes rétablit l’équilibre.</translation>
    </message>
    <message>
        <source>These rooms have one door each. A snake has only two ends to leave in them.</source>
        <translation>Ces salles n’ont qu’une porte chacune. Un serpent n’a que deux bouts à y laisser.</translation>
    </message>
    <message>
        <source>These cells share too few ways in and out for one snake to pass through them all. Open a wall beside them.</source>
        <translation>Ces cases se partagent trop peu d’entrées et de sorties pour qu’un serpent les traverse toutes. Ouvrez un mur à côté.</translation>
    </message>
    <message>
        <source>The autopilot’s crashes: %1</source>
        <translation>Collisions du pilote automatique&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: a player who sometimes slips wins %2% of games.</source>
        <extracomment>%1 is a word such as &quot;Easy&quot;.</extracomment>
        <translation>%1&#xa0;: un joueur qui se trompe parfois gagne %2 % des parties.</translation>
    </message>
    <message>
        <source>Steer to start: %1. Or click, or swipe. %2 pauses.</source>
        <extracomment>%1 names the steering keys, and %2 is a key.</extracomment>
        <translation>Pour partir&#xa0;: %1, clic ou glissement. Pause&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Z undoes, R restarts.</source>
        <translation>Z annule, R recommence.</translation>
    </message>
    <message>
        <source>arrow</source>
        <comment>what a snake hit</comment>
        <translation>flèche</translation>
    </message>
    <message>
        <source>hole</source>
        <comment>what a snake hit</comment>
        <translation>trou</translation>
    </message>
    <message>
        <source>door</source>
        <comment>what a snake hit</comment>
        <translation>porte</translation>
    </message>
    <message>
        <source>crate</source>
        <comment>what a snake hit</comment>
        <translation>caisse</translation>
    </message>
    <message>
        <source>It is too large to read.</source>
        <translation>Il est trop volumineux pour être lu.</translation>
    </message>
    <message>
        <source>It would be too large to read</source>
        <translation>Il deviendrait trop volumineux pour être lu</translation>
    </message>
    <message>
        <source>A snake that enters the portal at %1 is sure to crash.</source>
        <translation>Un serpent qui entre dans le portail en %1 est sûr de s’écraser.</translation>
    </message>
    <message>
        <source>Every plate has its crate from the start, so there is nothing to solve.</source>
        <translation>Chaque dalle a sa caisse dès le départ : il n’y a rien à résoudre.</translation>
    </message>
    <message>
        <source>No new food can appear, so the level cannot be won. Food needs plain floor that the snake can reach and leave again.</source>
        <translation>Aucun nouveau fruit ne peut apparaître, donc le niveau ne peut pas être gagné. Il faut un sol ordinaire que le serpent puisse atteindre puis quitter.</translation>
    </message>
    <message>
        <source>qsnake: %1 Qt’s own options need a display.</source>
        <translation>qsnake&#xa0;: %1 Les options propres à Qt nécessitent un affichage.</translation>
    </message>
    <message>
        <source>The symbols of a text grid, or the colours of a picture, that are walls.</source>
        <translation>Les symboles d’une grille de texte, ou les couleurs d’une image, qui sont des murs.</translation>
    </message>
    <message>
        <source>The symbol or colour where a snake starts.</source>
        <translation>Le symbole ou la couleur où un serpent démarre.</translation>
    </message>
    <message>
        <source>--wall and --start are for a text grid, or for a picture of three to eight colours with a pixel for each cell.</source>
        <translation>--wall et --start servent à une grille de texte, ou à une image de trois à huit couleurs avec un pixel par case.</translation>
    </message>
    <message>
        <source>To replace it, give --force.</source>
        <translation>Pour le remplacer, ajoutez --force.</translation>
    </message>
    <message>
        <source>%1: level %2 is left out.</source>
        <translation>%1 : le niveau %2 est omis.</translation>
    </message>
    <message>
        <source>It exists, and a pack that lacks a level is written only to a new file</source>
        <translation>Il existe déjà, et un pack auquel il manque un niveau n’est écrit que dans un nouveau fichier</translation>
    </message>
    <message>
        <source>To add to it, name it twice: “qsnake pack %1 %1 FILE...”. To replace it, give --force.</source>
        <translation>Pour le compléter, nommez-le deux fois : «&#xa0;qsnake pack %1 %1 FICHIER...&#xa0;». Pour le remplacer, ajoutez --force.</translation>
    </message>
    <message>
        <source>Replaces OUT if it exists.</source>
        <translation>Remplace SORTIE s’il existe.</translation>
    </message>
    <message>
        <source>It exists, and what it holds would be lost</source>
        <translation>Il existe déjà, et son contenu serait perdu</translation>
    </message>
    <message>
        <source>A second grid begins here. Give each level a file of its own.</source>
        <translation>Une deuxième grille commence ici. Donnez à chaque niveau son propre fichier.</translation>
    </message>
    <message>
        <source>A second pack begins here, and is left out. Give it a file of its own.</source>
        <translation>Un deuxième pack commence ici, et il est omis. Donnez-lui son propre fichier.</translation>
    </message>
    <message>
        <source>This level stands above “qsnake pack 1”, and is left out. Move it into the pack.</source>
        <translation>Ce niveau est au-dessus de «&#xa0;qsnake pack 1&#xa0;», et il est omis. Déplacez-le dans le pack.</translation>
    </message>
    <message>
        <source>“%1” stands after “qsnake end” and is no level. It is kept as a comment.</source>
        <translation>«&#xa0;%1&#xa0;» suit «&#xa0;qsnake end&#xa0;» et n’est pas un niveau. Ce texte est gardé en commentaire.</translation>
    </message>
    <message>
        <source>A pack has at most %L1 lines outside its levels.</source>
        <translation>Un pack a au plus %L1 lignes en dehors de ses niveaux.</translation>
    </message>
    <message>
        <source>The file is larger than a pack may be (16 MiB).</source>
        <translation>Le fichier dépasse la taille permise pour un pack (16 Mio).</translation>
    </message>
    <message>
        <source>It would be larger than a pack may be (%L1 levels, or 16 MiB)</source>
        <translation>Il dépasserait la taille permise pour un pack (%L1 niveaux ou 16 Mio)</translation>
    </message>
    <message>
        <source>This map stands above “qsnake level”, so it is only kept as a comment.</source>
        <translation>Cette carte est au-dessus de «&#xa0;qsnake level&#xa0;» : elle n’est gardée qu’en commentaire.</translation>
    </message>
    <message>
        <source>A second level begins here. Give it a file of its own, or make this file a pack with “qsnake pack 1” as its first line.</source>
        <translation>Un deuxième niveau commence ici. Donnez-lui son propre fichier, ou faites de celui-ci un pack avec «&#xa0;qsnake pack 1&#xa0;» en première ligne.</translation>
    </message>
    <message>
        <source>This Sokoban level is larger than %1×%1.</source>
        <translation>Ce niveau Sokoban dépasse %1×%1.</translation>
    </message>
    <message>
        <source>This row has a tab in it. Write floor as “-”.</source>
        <translation>Cette rangée contient une tabulation. Écrivez le sol avec «&#xa0;-&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a row of a Sokoban level.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une rangée d’un niveau Sokoban.</translation>
    </message>
    <message>
        <source>It declares entities.</source>
        <translation>Il déclare des entités.</translation>
    </message>
    <message>
        <source>The XML cannot be read from here on. %1</source>
        <extracomment>%1 is a sentence.</extracomment>
        <translation>Le XML est illisible à partir d’ici. %1</translation>
    </message>
    <message>
        <source>This picture has the colours %1, and it is not clear what each means. Name the walls and the start with “qsnake convert --wall RRGGBB,RRGGBB --start RRGGBB”, or open it in the editor.</source>
        <translation>Cette image a les couleurs %1, et leur sens n’est pas clair. Indiquez les murs et le départ avec «&#xa0;qsnake convert --wall RRGGBB,RRGGBB --start RRGGBB&#xa0;», ou ouvrez-la dans l’éditeur.</translation>
    </message>
    <message>
        <source>A second grid seems to begin here. Give each level a file of its own, or fill the line above with floor.</source>
        <translation>Une deuxième grille semble commencer ici. Donnez à chaque niveau son propre fichier, ou remplissez de sol la ligne au-dessus.</translation>
    </message>
    <message>
        <source>Characters that are not UTF-8 are lost, here and perhaps further down. To keep them, save the file as UTF-8.</source>
        <translation>Les caractères qui ne sont pas en UTF-8 sont perdus, ici et peut-être plus bas. Pour les garder, enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%2” does nothing here. It needs “qsnake level %1” in the first line.</source>
        <translation>« %2 » ne fait rien ici. Il faut « qsnake level %1 » à la première ligne.</translation>
    </message>
    <message>
        <source>A snake is its cells from the head to the tail, each next to the one before, such as “2,1 2,2 1,2”.</source>
        <translation>Un serpent s’écrit par ses cases de la tête à la queue, chacune voisine de la précédente, comme « 2,1 2,2 1,2 ».</translation>
    </message>
    <message>
        <source>Rivals are a number from 1 to %1 and a strength (%2), such as “2 normal”.</source>
        <translation>Les rivaux s’écrivent par un nombre de 1 à %1 et une force (%2), comme « 2 normal ».</translation>
    </message>
    <message>
        <source>That needs “qsnake level %1” in the first line.</source>
        <translation>Il faut pour cela « qsnake level %1 » à la première ligne.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>A snake that crashes with a life to spare comes back.</source>
        <translation>Un serpent qui s’écrase revient s’il lui reste une vie.</translation>
    </message>
    <message numerus="yes">
        <source>%n life(s)</source>
        <translation>
            <numerusform>%n vie</numerusform>
            <numerusform>%n vies</numerusform>
        </translation>
    </message>
    <message>
        <source>This level came damaged. Delete this line once it is mended.</source>
        <extracomment>This stands in a level&apos;s text. It must have no colon, or it would read as a key.</extracomment>
        <translation>Ce niveau est arrivé abîmé. Supprimez cette ligne une fois qu’il est réparé.</translation>
    </message>
    <message>
        <source>A pack has at most %L1 levels.</source>
        <translation>Un pack compte au plus %L1 niveaux.</translation>
    </message>
    <message>
        <source>Noodle</source>
        <extracomment>The names of the computer&apos;s snakes.</extracomment>
        <translation>Nouille</translation>
    </message>
    <message>
        <source>Ziggy</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Bretzel</translation>
    </message>
    <message>
        <source>Fang</source>
        <translation>Croc</translation>
    </message>
    <message>
        <source>Mango</source>
        <translation>Mangue</translation>
    </message>
    <message>
        <source>It holds no level.</source>
        <translation>Il ne contient aucun niveau.</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the place where a snake begins</comment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>Read as a picture. Light or transparent became wall, and dark became floor.</source>
        <translation>Lu comme une image. Le clair et le transparent sont devenus des murs, et le sombre du sol.</translation>
    </message>
    <message>
        <source>W&amp;all</source>
        <translation>M&amp;ur</translation>
    </message>
    <message>
        <source>Gro&amp;und</source>
        <translation>Terrai&amp;n</translation>
    </message>
    <message>
        <source>F&amp;ood</source>
        <translation>&amp;Fruit</translation>
    </message>
    <message>
        <source>Pie&amp;ces</source>
        <translation>P&amp;ièces</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <comment>the place where a snake begins</comment>
        <translation>&amp;Départ</translation>
    </message>
    <message>
        <source>&amp;Portal Pair</source>
        <translation>Paire de por&amp;tails</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Pic&amp;k from the Board</source>
        <translation>Prélever l’o&amp;bjet sous le curseur</translation>
    </message>
    <message>
        <source>Playing %1 (%2 s)</source>
        <translation>Essai de %1 (%2 s)</translation>
    </message>
    <message numerus="yes">
        <source>Shortest: %n move(s)</source>
        <translation>
            <numerusform>Au plus court&#xa0;: %n coup</numerusform>
            <numerusform>Au plus court&#xa0;: %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>Par&#xa0;: %1</translation>
    </message>
    <message>
        <source>Also plays each level, to tell whether it can be won and its par is right.</source>
        <translation>Joue aussi chaque niveau, pour dire si l’on peut gagner et si son par est juste.</translation>
    </message>
    <message>
        <source>Match</source>
        <comment>a kind of level</comment>
        <translation>Match</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>The puzzle has no solution.</source>
        <translation>L’énigme n’a pas de solution.</translation>
    </message>
    <message>
        <source>The puzzle is too large to solve. It may still have a solution.</source>
        <translation>L’énigme est trop grande pour être résolue. Elle a peut-être une solution.</translation>
    </message>
    <message>
        <source>The autopilot found no win. There may still be one.</source>
        <translation>Le pilote automatique n’a pas gagné. C’est peut-être possible.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Impossible à gagner</translation>
    </message>
    <message>
        <source>No win found</source>
        <translation>Aucune victoire trouvée</translation>
    </message>
    <message numerus="yes">
        <source>Par is %1, but the shortest solution takes %n move(s).</source>
        <translation>
            <numerusform>Le par est de %1, mais la solution la plus courte prend %n coup.</numerusform>
            <numerusform>Le par est de %1, mais la solution la plus courte prend %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level has a par but no seed, so its stars depend on luck.</source>
        <translation>Le niveau a un par mais pas de graine&#xa0;: ses étoiles dépendent de la chance.</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Recherche…</translation>
    </message>
    <message numerus="yes">
        <source>It can be solved in %n move(s).</source>
        <translation>
            <numerusform>Elle se résout en %n coup.</numerusform>
            <numerusform>Elle se résout en %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be won: the autopilot won %1 of %n game(s).</source>
        <translation>
            <numerusform>Gagnable&#xa0;: le pilote automatique a gagné %1 fois sur %n.</numerusform>
            <numerusform>Gagnable&#xa0;: le pilote automatique a gagné %1 fois sur %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It can be won, though not by the autopilot.</source>
        <translation>Gagnable, mais pas par le pilote automatique.</translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>Et %n autre problème.</numerusform>
            <numerusform>Et %n autres problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Par follows the shortest solution.</source>
        <translation>Le par suit la solution la plus courte.</translation>
    </message>
    <message numerus="yes">
        <source>Your par leaves %n move(s) to spare.</source>
        <translation>
            <numerusform>Votre par laisse %n coup de marge.</numerusform>
            <numerusform>Votre par laisse %n coups de marge.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no par, so it gives no stars.</source>
        <translation>Sans par, elle ne donne pas d’étoiles.</translation>
    </message>
    <message numerus="yes">
        <source>A player who sometimes slips usually eats %n food(s).</source>
        <translation>
            <numerusform>Un joueur qui se trompe parfois mange en général %n fruit.</numerusform>
            <numerusform>Un joueur qui se trompe parfois mange en général %n fruits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The autopilot takes %Ln move(s), or %1.</source>
        <extracomment>%1 is a time, such as &quot;2:05&quot;.</extracomment>
        <translation>
            <numerusform>Il faut au pilote automatique %Ln coup, soit %1.</numerusform>
            <numerusform>Il faut au pilote automatique %Ln coups, soit %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fair par is %L1.</source>
        <translation>Un par juste serait %L1.</translation>
    </message>
    <message>
        <source>Where a player who slips crashes. Red is most often.</source>
        <translation>Les accidents d’un joueur qui se trompe, en rouge les plus fréquents.</translation>
    </message>
    <message>
        <source>Sealed: no snake can get there.</source>
        <translation>Isolé&#xa0;: aucun serpent ne peut y aller.</translation>
    </message>
    <message>
        <source>Dead end: no new food appears there.</source>
        <translation>Impasse&#xa0;: aucune nourriture n’y apparaît.</translation>
    </message>
    <message>
        <source>The level cannot be played yet.</source>
        <translation>Le niveau n’est pas encore jouable.</translation>
    </message>
    <message>
        <source>It cannot be won: no snake can fill this board.</source>
        <translation>Impossible à gagner&#xa0;: aucun serpent ne peut remplir ce plateau.</translation>
    </message>
    <message numerus="yes">
        <source>The level plays, with %n warning(s).</source>
        <translation>
            <numerusform>Le niveau est jouable, avec %n avertissement.</numerusform>
            <numerusform>Le niveau est jouable, avec %n avertissements.</numerusform>
        </translation>
    </message>
    <message>
        <source>The level plays.</source>
        <translation>Le niveau est jouable.</translation>
    </message>
    <message>
        <source>It is played alone, from the first start. Choose Match to give it rivals.</source>
        <translation>On y joue seul, depuis le premier départ. Choisissez Match pour ajouter des rivaux.</translation>
    </message>
    <message>
        <source>Press F6 to learn whether it can be won, and how hard it is.</source>
        <translation>Appuyez sur F6 pour savoir si l’on peut gagner, et si c’est difficile.</translation>
    </message>
    <message>
        <source>Plays N games, each with the next seed unless the level has its own.</source>
        <translation>Joue N parties, chacune avec la graine suivante, sauf si le niveau a la sienne.</translation>
    </message>
    <message numerus="yes">
        <source>Eat %Ln time(s).</source>
        <translation>
            <numerusform>Mangez %Ln fois.</numerusform>
            <numerusform>Mangez %Ln fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat everything that you see.</source>
        <translation>Mangez tout ce que vous voyez.</translation>
    </message>
    <message>
        <source>Push the crates onto the plates.</source>
        <translation>Poussez les caisses sur les dalles.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Rejoignez la sortie.</translation>
    </message>
    <message>
        <source>Then reach the exit.</source>
        <translation>Puis rejoignez la sortie.</translation>
    </message>
    <message numerus="yes">
        <source>Three stars in %Ln move(s).</source>
        <translation>
            <numerusform>Trois étoiles en %Ln coup.</numerusform>
            <numerusform>Trois étoiles en %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>No stars with these rules.</source>
        <translation>Pas d’étoiles avec ces règles.</translation>
    </message>
    <message>
        <source>Restart to play for three stars again.</source>
        <translation>Recommencez pour viser à nouveau trois étoiles.</translation>
    </message>
    <message>
        <source>Z undoes, R restarts, and H gives a free hint.</source>
        <translation>Z annule, R recommence, et H donne un indice gratuit.</translation>
    </message>
    <message>
        <source>H shows a move, but this try then earns only one star.</source>
        <translation>H montre un coup, mais cet essai ne vaudra plus qu’une étoile.</translation>
    </message>
    <message>
        <source>Z undoes, R restarts, and H shows a move.</source>
        <translation>Z annule, R recommence, et H montre un coup.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Indice&#xa0;: %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Je cherche…</translation>
    </message>
    <message numerus="yes">
        <source>This way: %n move(s) to go</source>
        <translation>
            <numerusform>Par ici&#xa0;: encore %n coup</numerusform>
            <numerusform>Par ici&#xa0;: encore %n coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No way on: undo %n move(s)</source>
        <translation>
            <numerusform>Impasse&#xa0;: annulez %n coup</numerusform>
            <numerusform>Impasse&#xa0;: annulez %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>This one is too large for a hint.</source>
        <translation>Celle-ci est trop grande pour un indice.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Cette énigme n’a pas de solution.</translation>
    </message>
    <message>
        <source>The rivals play on</source>
        <translation>Les rivaux continuent</translation>
    </message>
    <message>
        <source>Press %1 to skip to the end.</source>
        <translation>Appuyez sur %1 pour passer à la fin.</translation>
    </message>
    <message>
        <source>You hit the edge</source>
        <translation>Vous avez heurté le bord</translation>
    </message>
    <message>
        <source>You hit a wall</source>
        <translation>Vous avez heurté un mur</translation>
    </message>
    <message>
        <source>You hit yourself</source>
        <translation>Vous avez mordu votre queue</translation>
    </message>
    <message>
        <source>You hit another snake</source>
        <translation>Vous avez heurté un serpent</translation>
    </message>
    <message>
        <source>You went against an arrow</source>
        <translation>Vous avez pris une flèche à contresens</translation>
    </message>
    <message>
        <source>You fell into a hole</source>
        <translation>Vous avez glissé dans un trou</translation>
    </message>
    <message>
        <source>The door was shut</source>
        <translation>La porte était fermée</translation>
    </message>
    <message>
        <source>The crate would not budge</source>
        <translation>La caisse n’a pas bougé</translation>
    </message>
    <message>
        <source>You met a snake head-on</source>
        <translation>Collision frontale avec un serpent</translation>
    </message>
    <message>
        <source>A rival got there first</source>
        <translation>Un rival a été plus rapide</translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Longueur %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: %L1</source>
        <translation>Votre record&#xa0;: %L1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Number %L1 in your top ten</source>
        <translation>Numéro %L1 de votre top 10</translation>
    </message>
    <message>
        <source>Meals</source>
        <translation>Repas</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>The last snake left.</source>
        <translation>Dernier serpent en lice.</translation>
    </message>
    <message>
        <source>Next arena: %1</source>
        <translation>Prochaine arène&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n more like it)</source>
        <extracomment>%1 is a sentence about a problem in one cell.</extracomment>
        <translation>
            <numerusform>%1 (%n autre cas semblable)</numerusform>
            <numerusform>%1 (%n autres cas semblables)</numerusform>
        </translation>
    </message>
    <message>
        <source>The game finds a place for each rival that has no start. To pick one yourself, choose Start and Shift+click.</source>
        <translation>Le jeu trouve une place à chaque rival sans départ. Pour la fixer vous-même, choisissez Départ et faites Maj+clic.</translation>
    </message>
    <message numerus="yes">
        <source>Win %n round(s) to take the match.</source>
        <translation>
            <numerusform>Gagnez %n manche pour remporter le match.</numerusform>
            <numerusform>Gagnez %n manches pour remporter le match.</numerusform>
        </translation>
    </message>
    <message>
        <source>No way on from here. Z undoes, R restarts.</source>
        <translation>C’est une impasse. Z annule, R recommence.</translation>
    </message>
    <message>
        <source>“%1” does not work with gravity.</source>
        <extracomment>%1 is a thing&apos;s name, or a line of a level file.</extracomment>
        <translation>« %1 » ne fonctionne pas avec la gravité.</translation>
    </message>
    <message>
        <source>With gravity, the goal is always all the food and then the exit.</source>
        <translation>Avec la gravité, le but est toujours de tout manger, puis de sortir.</translation>
    </message>
    <message>
        <source>With gravity, a level has at most one pair of portals.</source>
        <translation>Avec la gravité, un niveau a au plus une paire de portails.</translation>
    </message>
    <message>
        <source>With gravity, the snakes need an exit to leave by.</source>
        <translation>Avec la gravité, il faut une sortie aux serpents.</translation>
    </message>
    <message>
        <source>The spike at %1 needs the rule gravity=on.</source>
        <translation>Les piques en %1 demandent la règle gravity=on.</translation>
    </message>
    <message>
        <source>The crate at %1 has several cells, which needs the rule gravity=on.</source>
        <translation>La caisse en %1 a plusieurs cases, ce qui demande la règle gravity=on.</translation>
    </message>
    <message>
        <source>Only the level itself can switch gravity on or off.</source>
        <translation>Seul le niveau peut activer ou couper la gravité.</translation>
    </message>
    <message>
        <source>Nothing holds up the snake at %1.</source>
        <translation>Rien ne soutient le serpent en %1.</translation>
    </message>
    <message>
        <source>Nothing holds up the crate at %1.</source>
        <translation>Rien ne soutient la caisse en %1.</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Piques</translation>
    </message>
    <message>
        <source>It holds a crate up, but a snake must not rest on spikes alone.</source>
        <translation>Elles portent une caisse, mais un serpent ne doit pas reposer que sur des piques.</translation>
    </message>
    <message>
        <source>The piece at %1 shares its cell. Only a crate or a snake may stand on an exit or a portal.</source>
        <translation>La pièce en %1 partage sa case. Seuls une caisse ou un serpent peuvent être sur une sortie ou un portail.</translation>
    </message>
    <message>
        <source>There is a spike at %1, so nothing else can be there.</source>
        <translation>Il y a des piques en %1 : rien d’autre ne peut s’y trouver.</translation>
    </message>
    <message>
        <source>A puzzle is for one player.</source>
        <translation>Une énigme se joue seul.</translation>
    </message>
    <message>
        <source>The start at %1 has room for length %2 of %3. The rest is left out.</source>
        <translation>Le départ en %1 a la place pour une longueur de %2 sur %3. Le reste est omis.</translation>
    </message>
    <message>
        <source>A crate is one cell or several, such as “5,2” or “5,2 6,2”.</source>
        <translation>Une caisse est une case ou plusieurs, comme « 5,2 » ou « 5,2 6,2 ».</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>A puzzle seen from the side, where snakes and crates fall.</source>
        <translation>Une énigme vue de côté, où serpents et caisses tombent.</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>gravité</translation>
    </message>
    <message>
        <source>no gravity</source>
        <translation>sans gravité</translation>
    </message>
    <message>
        <source>Ouch, spikes</source>
        <translation>Aïe, des piques</translation>
    </message>
    <message>
        <source>Splash!</source>
        <translation>Plouf !</translation>
    </message>
    <message>
        <source>That fall never ends</source>
        <translation>Cette chute est sans fin</translation>
    </message>
    <message>
        <source>spike</source>
        <comment>what a snake hit</comment>
        <translation>piques</translation>
    </message>
    <message>
        <source>fall</source>
        <comment>what a snake hit</comment>
        <translation>chute</translation>
    </message>
    <message>
        <source>endless fall</source>
        <comment>what a snake hit</comment>
        <translation>chute sans fin</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2: %3%</source>
        <translation>Énigme %1 sur %2&#xa0;: %3&#xa0;%</translation>
    </message>
    <message>
        <source>Makes puzzles with gravity.</source>
        <translation>Crée des énigmes avec gravité.</translation>
    </message>
    <message>
        <source>How hard they are: %1. The default is medium.</source>
        <translation>Leur difficulté&#xa0;: %1. Par défaut, medium.</translation>
    </message>
    <message>
        <source>Makes N puzzles. The default is 1.</source>
        <translation>Crée N énigmes. Par défaut, 1.</translation>
    </message>
    <message>
        <source>The number that decides the first puzzle. Each further one takes the next. The default is 1.</source>
        <translation>Le nombre qui détermine la première énigme. Chacune des autres prend le suivant. Par défaut, 1.</translation>
    </message>
    <message>
        <source>OUT.snakepack</source>
        <translation>SORTIE.snakepack</translation>
    </message>
    <message>
        <source>Makes new puzzles, and writes them as a pack.</source>
        <translation>Crée de nouvelles énigmes et les écrit dans un pack.</translation>
    </message>
    <message>
        <source>There is no grade “%1”. The grades are: %2.</source>
        <translation>La difficulté «&#xa0;%1&#xa0;» n’existe pas. Les difficultés sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Its folder does not exist</source>
        <translation>Son dossier n’existe pas</translation>
    </message>
    <message>
        <source>the crate at %1</source>
        <translation>la caisse en %1</translation>
    </message>
    <message>
        <source>the portal at %1</source>
        <translation>le portail en %1</translation>
    </message>
    <message>
        <source>the door at %1</source>
        <translation>la porte en %1</translation>
    </message>
    <message>
        <source>the food at %1</source>
        <translation>le fruit en %1</translation>
    </message>
    <message>
        <source>unknown, since the search reached its limit</source>
        <translation>on ne sait pas, car la recherche a atteint sa limite</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>Shortest solutions: %1</source>
        <translation>Solutions les plus courtes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Idle: %1</source>
        <translation>Sans effet&#xa0;: %1</translation>
    </message>
    <message>
        <source>Grade: %1</source>
        <translation>Difficulté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Also counts the shortest solutions, finds idle pieces and gives a grade.</source>
        <translation>Compte aussi les solutions les plus courtes, trouve les pièces sans effet et donne une difficulté.</translation>
    </message>
    <message>
        <source>Plays Snake in a window. FILE is a level, a pack or a replay.

Other commands, each with its own --help:
  qsnake edit [LEVEL]      opens the level editor
  qsnake check LEVEL...    reports errors and warnings
  qsnake convert IN OUT    writes a level as .snake or .png
  qsnake pack OUT FILE...  gathers levels in a .snakepack
  qsnake simulate [LEVEL]  plays without a window
  qsnake solve LEVEL...    finds a puzzle&apos;s shortest solution
  qsnake generate OUT      makes a pack of new puzzles
  qsnake replay FILE       plays a replay through and verifies it
Only playing and editing need a display.</source>
        <translation>Lance Snake dans une fenêtre. FICHIER est un niveau, un pack ou une rediffusion.

Autres commandes, chacune avec son propre --help&#xa0;:
  qsnake edit [NIVEAU]           ouvre l’éditeur de niveaux
  qsnake check NIVEAU...         signale les erreurs et les avertissements
  qsnake convert ENTRÉE SORTIE   écrit un niveau en .snake ou en .png
  qsnake pack SORTIE FICHIER...  réunit des niveaux dans un .snakepack
  qsnake simulate [NIVEAU]       joue sans fenêtre
  qsnake solve NIVEAU...         trouve la solution la plus courte d’une énigme
  qsnake generate SORTIE         crée un pack de nouvelles énigmes
  qsnake replay FICHIER          rejoue une rediffusion et la vérifie
Seuls le jeu et l’éditeur ont besoin d’un affichage.</translation>
    </message>
    <message>
        <source>Puzzle of %1</source>
        <extracomment>The name of a day&apos;s puzzle. %1 is a date.</extracomment>
        <translation>Énigme du %1</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Fruit</translation>
    </message>
    <message>
        <source>With gravity it floats, and holds you up until you eat it.</source>
        <translation>Avec la gravité, il flotte et vous porte tant que vous ne le mangez pas.</translation>
    </message>
    <message>
        <source>With gravity it opens once all food is eaten. Every snake has to reach it.</source>
        <translation>Avec la gravité, elle s’ouvre quand tout est mangé. Chaque serpent doit l’atteindre.</translation>
    </message>
    <message>
        <source>With gravity it falls. Push it or stand on it: its parts move as one.</source>
        <translation>Avec la gravité, elle tombe. Poussez-la ou montez dessus&#xa0;: ses parties bougent d’un bloc.</translation>
    </message>
    <message>
        <source>With gravity it is solid ground, until you take the key of its colour.</source>
        <translation>Avec la gravité, elle est solide comme le sol tant que vous n’avez pas pris la clé de sa couleur.</translation>
    </message>
    <message>
        <source>With gravity it moves a whole snake or crate to the other portal, if there is room.</source>
        <translation>Avec la gravité, il transporte un serpent ou une caisse en entier à l’autre portail, s’il y a la place.</translation>
    </message>
    <message>
        <source>Go in, and you come out of its twin, heading the same way.</source>
        <translation>Entrez-y, et vous ressortez par son jumeau, dans la même direction.</translation>
    </message>
    <message numerus="yes">
        <source>%n portal pair(s)</source>
        <translation>
            <numerusform>%n paire de portails</numerusform>
            <numerusform>%n paires de portails</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Bouclage</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaux</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Spikes became walls.</source>
        <translation>Les piques sont devenues des murs.</translation>
    </message>
    <message>
        <source>Wide crates came apart.</source>
        <translation>Les grandes caisses ont été séparées.</translation>
    </message>
    <message>
        <source>Removed: %1.</source>
        <extracomment>%1 is a list of things and settings, such as &quot;Plate, Wrap and Par&quot;.</extracomment>
        <translation>Supprimé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is solid until a key of its colour is taken.</source>
        <translation>Elle est solide tant qu’aucune clé de sa couleur n’est prise.</translation>
    </message>
    <message>
        <source>It falls, and can be pushed. One stroke draws one crate, of any shape.</source>
        <translation>Elle tombe et se pousse. Un trait dessine une caisse, de la forme voulue.</translation>
    </message>
    <message>
        <source>It opens once no food is left. Every snake has to leave by an exit.</source>
        <translation>Elle s’ouvre quand il ne reste plus de nourriture. Chaque serpent doit passer par une sortie.</translation>
    </message>
    <message numerus="yes">
        <source>Crate of %n cell(s)</source>
        <translation>
            <numerusform>Caisse de %n case</numerusform>
            <numerusform>Caisse de %n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Steers in place of the autopilot, with one letter a move: U, D, L, R, or . for no press. Under gravity, a digit chooses the snake.</source>
        <translation>Dirige à la place du pilote automatique, avec une lettre par pas&#xa0;: U (haut), D (bas), L (gauche), R (droite), ou . pour aucune touche. Avec la gravité, un chiffre choisit le serpent.</translation>
    </message>
    <message>
        <source>--moves takes U, D, L, R and “.”, and under gravity a snake’s number, not “%1”.</source>
        <translation>--moves accepte U, D, L, R et «&#xa0;.&#xa0;», et avec la gravité le numéro d’un serpent, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>--moves names snake %1, but the level has %n snake(s).</source>
        <translation>
            <numerusform>--moves désigne le serpent %1, mais le niveau a %n serpent.</numerusform>
            <numerusform>--moves désigne le serpent %1, mais le niveau a %n serpents.</numerusform>
        </translation>
    </message>
    <message>
        <source>qsnake opens its own levels and packs, levels of Snakefall, nSnake, Nibbles and Sokoban, text grids and pictures.</source>
        <translation>qsnake ouvre ses propres niveaux et packs, les niveaux de Snakefall, nSnake, Nibbles et Sokoban, les grilles de texte et les images.</translation>
    </message>
    <message>
        <source>This Snakefall level is cut short or broken up. Copy the whole link again.</source>
        <translation>Ce niveau Snakefall est tronqué ou morcelé. Recopiez le lien en entier.</translation>
    </message>
    <message>
        <source>This Snakefall level is damaged at “%1”.</source>
        <translation>Ce niveau Snakefall est abîmé à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This level needs a fork of Snakefall: it has “%1”, a tile or object that the original game and qsnake lack.</source>
        <translation>Ce niveau demande une variante de Snakefall&#xa0;: il contient «&#xa0;%1&#xa0;», une case ou un objet que ni le jeu d’origine ni qsnake ne connaissent.</translation>
    </message>
    <message>
        <source>The link’s replay is left out. %1</source>
        <extracomment>%1 is a sentence.</extracomment>
        <translation>La rediffusion du lien est laissée de côté. %1</translation>
    </message>
    <message>
        <source>The map of this Snakefall level should have %L1 cells, but has %L2. A chat may have dropped the link’s asterisks.</source>
        <translation>La carte de ce niveau Snakefall devrait avoir %L1 cases, mais en a %L2. Une messagerie a peut-être retiré les astérisques du lien.</translation>
    </message>
    <message>
        <source>This Snakefall level has no snake. Its link may be cut short.</source>
        <translation>Ce niveau Snakefall n’a pas de serpent. Son lien est peut-être tronqué.</translation>
    </message>
    <message>
        <source>The portals are left out. They do nothing unless there are exactly two.</source>
        <translation>Les portails sont laissés de côté. Ils n’agissent que s’ils sont exactement deux.</translation>
    </message>
    <message>
        <source>It has more than %L1 moves.</source>
        <translation>Elle compte plus de %L1 coups.</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>Elle est abîmée ou tronquée.</translation>
    </message>
    <message>
        <source>It moves a snake that the level does not have.</source>
        <translation>Elle déplace un serpent que le niveau n’a pas.</translation>
    </message>
    <message>
        <source>Capitals and small letters matter in a Snakefall level, and these were changed. Copy the link again.</source>
        <translation>Majuscules et minuscules comptent dans un niveau Snakefall, et elles ont été changées. Recopiez le lien.</translation>
    </message>
    <message>
        <source>Written out, this Snakefall level is larger than a level may be (1 MiB).</source>
        <translation>Une fois développé, ce niveau Snakefall dépasse la taille permise (1 Mio).</translation>
    </message>
    <message>
        <source>This is a Snakefall replay without its level. Copy the whole link.</source>
        <translation>C’est une rediffusion de Snakefall, sans son niveau. Copiez le lien en entier.</translation>
    </message>
    <message>
        <source>This level came without a replay.</source>
        <translation>Ce niveau est arrivé sans rediffusion.</translation>
    </message>
    <message>
        <source>The replay does not fit the level: its move %L1 cannot be made.</source>
        <translation>La rediffusion ne correspond pas au niveau&#xa0;: son coup %L1 est impossible.</translation>
    </message>
    <message>
        <source>Your solution no longer reaches the goal.</source>
        <translation>Votre solution n’atteint plus l’objectif.</translation>
    </message>
    <message>
        <source>Your solution now loses at move %1 of %2.</source>
        <translation>Votre solution perd maintenant au coup %1 sur %2.</translation>
    </message>
    <message>
        <source>Your solution is now blocked at move %1 of %2.</source>
        <translation>Votre solution est maintenant bloquée au coup %1 sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s). Keep that as your solution, to be told when a change breaks it.</source>
        <translation>
            <numerusform>Vous avez gagné en %n coup. Gardez cette solution pour savoir quand un changement la casse.</numerusform>
            <numerusform>Vous avez gagné en %n coups. Gardez cette solution pour savoir quand un changement la casse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your solution takes %n move(s). Step through the shorter one to see what it skips.</source>
        <translation>
            <numerusform>Votre solution prend %n coup. Parcourez la plus courte pour voir ce qu’elle évite.</numerusform>
            <numerusform>Votre solution prend %n coups. Parcourez la plus courte pour voir ce qu’elle évite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your solution works, and none is shorter.</source>
        <translation>Votre solution fonctionne, et aucune n’est plus courte.</translation>
    </message>
    <message>
        <source>Your solution works.</source>
        <translation>Votre solution fonctionne.</translation>
    </message>
    <message>
        <source>Grade: %1.</source>
        <extracomment>%1 is a word such as &quot;Easy&quot;.</extracomment>
        <translation>Difficulté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It has a million shortest solutions or more.</source>
        <translation>Elle a au moins un million de solutions optimales.</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln shortest solution(s).</source>
        <translation>
            <numerusform>Elle a %Ln solution optimale.</numerusform>
            <numerusform>Elle a %Ln solutions optimales.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has too many positions to be graded.</source>
        <translation>Elle a trop de positions pour être évaluée.</translation>
    </message>
    <message numerus="yes">
        <source>It can be solved in %n move(s), but not your way.</source>
        <translation>
            <numerusform>Elle se résout en %n coup, mais pas à votre façon.</numerusform>
            <numerusform>Elle se résout en %n coups, mais pas à votre façon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be solved in %n move(s), which beats your way.</source>
        <translation>
            <numerusform>Elle se résout en %n coup, plus vite qu’à votre façon.</numerusform>
            <numerusform>Elle se résout en %n coups, plus vite qu’à votre façon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying every change of one cell…</source>
        <translation>Essai de tous les changements d’une case…</translation>
    </message>
    <message>
        <source>Only a puzzle that has been solved can be made harder.</source>
        <translation>Seule une énigme résolue peut être corsée.</translation>
    </message>
    <message numerus="yes">
        <source>%1 at %2 makes it %n move(s).</source>
        <extracomment>%1 is a kind of ground, such as &quot;Wall&quot;, and %2 a cell, such as &quot;3,4&quot;.</extracomment>
        <translation>
            <numerusform>%1 en %2&#xa0;: la solution passe à %n coup.</numerusform>
            <numerusform>%1 en %2&#xa0;: la solution passe à %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your solution still works.</source>
        <translation>Votre solution fonctionne toujours.</translation>
    </message>
    <message>
        <source>No change of one cell was found that makes it longer.</source>
        <translation>Aucun changement d’une case n’a été trouvé qui l’allonge.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) could not be tried to the end.</source>
        <translation>
            <numerusform>%Ln changement n’a pas pu être essayé jusqu’au bout.</numerusform>
            <numerusform>%Ln changements n’ont pas pu être essayés jusqu’au bout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) play(s) no part: the solution is as long without one.</source>
        <translation>
            <numerusform>%n objet ne sert à rien&#xa0;: sans lui, la solution est aussi longue.</numerusform>
            <numerusform>%n objets ne servent à rien&#xa0;: sans l’un d’eux, la solution est aussi longue.</numerusform>
        </translation>
    </message>
    <message>
        <source>Eat everything, and then reach the exit.</source>
        <translation>Mangez tout, puis rejoignez la sortie.</translation>
    </message>
    <message>
        <source>Stay alive until the time is up.</source>
        <translation>Survivez jusqu’à la fin du temps.</translation>
    </message>
    <message>
        <source>Grow until you fill the board.</source>
        <translation>Grandissez jusqu’à remplir le plateau.</translation>
    </message>
    <message numerus="yes">
        <source>You steer %n snake(s).</source>
        <translation>
            <numerusform>Vous dirigez %n serpent.</numerusform>
            <numerusform>Vous dirigez %n serpents.</numerusform>
        </translation>
    </message>
    <message>
        <source>with a hint</source>
        <translation>avec un indice</translation>
    </message>
    <message>
        <source>%1, with gravity</source>
        <extracomment>%1 is Easy, Medium or Hard.</extracomment>
        <translation>%1, avec gravité</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s). Click a frame to add more.</source>
        <translation>
            <numerusform>Elle prend %n coup. Cliquez sur un cadre pour l’allonger.</numerusform>
            <numerusform>Elle prend %n coups. Cliquez sur un cadre pour l’allonger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get every snake to the exit.</source>
        <translation>Menez chaque serpent à la sortie.</translation>
    </message>
    <message>
        <source>Eat everything that you see. Then get every snake to the exit.</source>
        <translation>Mangez tout ce que vous voyez. Puis menez chaque serpent à la sortie.</translation>
    </message>
    <message>
        <source>No harm done. Z or Space undoes, R restarts.</source>
        <translation>Rien de grave. Z ou Espace annule, R recommence.</translation>
    </message>
    <message>
        <source>With gravity it always swaps your head and your tail.</source>
        <translation>Avec la gravité, il échange toujours votre tête et votre queue.</translation>
    </message>
    <message>
        <source>% as long</source>
        <translation> % de la durée normale</translation>
    </message>
    <message numerus="yes">
        <source>Snake %1, this way: %n move(s) to go</source>
        <translation>
            <numerusform>Serpent %1, par ici&#xa0;: encore %n coup</numerusform>
            <numerusform>Serpent %1, par ici&#xa0;: encore %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift+drag adds another snake.</source>
        <translation>Maj+glisser ajoute un serpent.</translation>
    </message>
    <message>
        <source>Win it with F5 and keep your solution, to be told if an edit breaks it.</source>
        <translation>Gagnez avec F5 et gardez votre solution&#xa0;: vous saurez si une modification la casse.</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>Autres énigmes</translation>
    </message>
    <message>
        <source>Cannot Paste</source>
        <translation>Impossible de coller</translation>
    </message>
    <message>
        <source>Its elements are nested too deeply.</source>
        <translation>Ses éléments sont imbriqués trop profondément.</translation>
    </message>
    <message>
        <source>A tag has too many attributes.</source>
        <translation>Une balise a trop d’attributs.</translation>
    </message>
    <message>
        <source>Written out, these levels are larger than a pack may be (16 MiB).</source>
        <translation>Une fois développés, ces niveaux dépassent la taille permise pour un pack (16 Mio).</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a level’s text or its link first.</source>
        <translation>Il n’y a rien à coller. Copiez d’abord le texte d’un niveau ou son lien.</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Citron vert</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
</context>
<context>
    <name>qsnake::ActionButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>qsnake::BoardPanel</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>qsnake::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>qsnake::BrushTool</name>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinceau</translation>
    </message>
    <message>
        <source>Paint Walls</source>
        <translation>Peindre des murs</translation>
    </message>
    <message>
        <source>Drag to paint. The right button erases. Shift+click draws a line, and Alt+click picks.</source>
        <translation>Glissez pour peindre. Le bouton droit efface. Maj+clic trace une ligne, Alt+clic prélève.</translation>
    </message>
    <message>
        <source>Lay Ground</source>
        <translation>Poser du terrain</translation>
    </message>
    <message>
        <source>Place Food</source>
        <translation>Placer des fruits</translation>
    </message>
    <message>
        <source>Place Pieces</source>
        <translation>Poser des pièces</translation>
    </message>
</context>
<context>
    <name>qsnake::Calendar</name>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
</context>
<context>
    <name>qsnake::DailyPage</name>
    <message>
        <source>Daily</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>One meal on the day keeps your streak.</source>
        <translation>Un fruit mangé le jour même prolonge la série.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Play today to start a streak</source>
        <translation>Jouez aujourd’hui pour lancer une série</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month above its calendar. MMMM is its name, and yyyy the year.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Today’s challenge</source>
        <translation>Le défi d’aujourd’hui</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <extracomment>A day. dddd is the weekday, d the day of the month, and MMMM the month.</extracomment>
        <translation>dddd d MMMM</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message numerus="yes">
        <source>Won, with %Ln point(s)</source>
        <translation>
            <numerusform>Gagné, avec %Ln point</numerusform>
            <numerusform>Gagné, avec %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best so far: %Ln point(s)</source>
        <translation>
            <numerusform>Record actuel&#xa0;: %Ln point</numerusform>
            <numerusform>Record actuel&#xa0;: %Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied. Paste it anywhere.</source>
        <translation>Copié. Collez-le où vous voulez.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>L’énigme d’aujourd’hui</translation>
    </message>
    <message>
        <source>The puzzles grow harder from Monday to Sunday.</source>
        <translation>Les énigmes se corsent du lundi au dimanche.</translation>
    </message>
</context>
<context>
    <name>qsnake::Desktop</name>
    <message>
        <source>The level editor kept work that was not saved. Open it to get that back.</source>
        <translation>L’éditeur de niveaux a conservé un travail non enregistré. Ouvrez-le pour le récupérer.</translation>
    </message>
</context>
<context>
    <name>qsnake::DocumentFile</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Name After File</source>
        <translation>Nommer d’après le fichier</translation>
    </message>
    <message>
        <source>Restore Draft</source>
        <translation>Restaurer le brouillon</translation>
    </message>
</context>
<context>
    <name>qsnake::DraftSaver</name>
    <message>
        <source>Your changes are not safe from a crash. %1</source>
        <translation>Vos modifications ne sont pas à l’abri d’un plantage. %1</translation>
    </message>
</context>
<context>
    <name>qsnake::EditorHelpDialog</name>
    <message>
        <source>Tools and Keys</source>
        <translation>Outils et touches</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Sur le plateau</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>Flèches, Début, Fin, Page préc., Page suiv.</translation>
    </message>
    <message>
        <source>Use the tool</source>
        <translation>Utiliser l’outil</translation>
    </message>
    <message>
        <source>Space, or Shift with an arrow to drag</source>
        <translation>Espace, ou Maj avec une flèche pour faire glisser</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Delete, or the right button</source>
        <translation>Suppr, ou le bouton droit</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Ctrl with the wheel</source>
        <translation>Ctrl avec la molette</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Faire défiler</translation>
    </message>
    <message>
        <source>The wheel, the middle button, or the small map</source>
        <translation>La molette, le bouton du milieu ou la petite carte</translation>
    </message>
    <message>
        <source>Choose what to put down in the palette, and how with a tool. Press F5 to play. Drag a start, a food, a portal or a piece to move it, and click it to change it. A key, pressed again, takes its next option.</source>
        <translation>Choisissez quoi poser dans la palette, et comment avec un outil. Appuyez sur F5 pour jouer. Faites glisser un départ, un fruit, un portail ou une pièce pour les déplacer, et cliquez dessus pour les modifier. Un nouvel appui sur une touche passe à son option suivante.</translation>
    </message>
    <message>
        <source>Pick what is under the cursor</source>
        <translation>Prélever ce qui est sous le curseur</translation>
    </message>
    <message>
        <source>Alt+click, or I</source>
        <translation>Alt+clic, ou I</translation>
    </message>
</context>
<context>
    <name>qsnake::EditorStatusBar</name>
    <message>
        <source>Board %1×%2</source>
        <translation>Plateau %1×%2</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Case %1</translation>
    </message>
    <message>
        <source>Cell %1 (%2×%3)</source>
        <translation>Case %1 (%2×%3)</translation>
    </message>
    <message numerus="yes">
        <source>%n start(s)</source>
        <translation>
            <numerusform>%n départ</numerusform>
            <numerusform>%n départs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n portal pair(s)</source>
        <translation>
            <numerusform>%n paire de portails</numerusform>
            <numerusform>%n paires de portails</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n fruit</numerusform>
            <numerusform>%n fruits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s)</source>
        <translation>
            <numerusform>%n mur</numerusform>
            <numerusform>%n murs</numerusform>
        </translation>
    </message>
    <message>
        <source>That removed %1. Undo takes it back.</source>
        <extracomment>%1 is a list, such as &quot;1 start and 2 walls&quot;.</extracomment>
        <translation>Cela a supprimé %1. Vous pouvez annuler.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is not square, so a quarter turn works only inside the dashes.</source>
        <translation>Ce plateau n’est pas carré&#xa0;: le quart de tour n’agit qu’entre les tirets.</translation>
    </message>
    <message numerus="yes">
        <source>%n snake’s tail(s)</source>
        <translation>
            <numerusform>%n queue de serpent</numerusform>
            <numerusform>%n queues de serpent</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Undo takes it back.</source>
        <extracomment>%1 is a few sentences on what a step has done.</extracomment>
        <translation>%1 Vous pouvez annuler.</translation>
    </message>
</context>
<context>
    <name>qsnake::EditorView</name>
    <message>
        <source>Arrows move the cursor, Space uses the tool, and Delete erases.</source>
        <translation>Les flèches déplacent le curseur, Espace applique l’outil et Suppr efface.</translation>
    </message>
    <message>
        <source>Board, cell %1: %2</source>
        <extracomment>For a screen reader. %1 is a cell such as &quot;3,4&quot;, and %2 what is on it.</extracomment>
        <translation>Plateau, case %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>qsnake::EditorWindow</name>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Restore &amp;Draft…</source>
        <translation>Restaurer un &amp;brouillon…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>E&amp;xporter une image…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>%1 names a step, such as &quot;Paint Walls&quot;.</extracomment>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>%1 names a step, such as &quot;Paint Walls&quot;.</extracomment>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Cannot Paste</source>
        <translation>Impossible de coller</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Fit in Window</source>
        <translation>&amp;Ajuster à la fenêtre</translation>
    </message>
    <message>
        <source>&amp;Shade Sealed Floor and Dead Ends</source>
        <translation>&amp;Marquer le sol isolé et les impasses</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>%1[*] — Level Editor</source>
        <translation>%1[*] — Éditeur de niveaux</translation>
    </message>
    <message>
        <source>Go to &amp;Rules</source>
        <translation>Aller aux rè&amp;gles</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>&amp;Import a Grid or Picture…</source>
        <translation>&amp;Importer une grille ou une image…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Tools and Keys</source>
        <translation>&amp;Outils et touches</translation>
    </message>
    <message>
        <source>&amp;About qsnake</source>
        <translation>À &amp;propos de qsnake</translation>
    </message>
    <message>
        <source>&amp;New Level…</source>
        <translation>&amp;Nouveau niveau…</translation>
    </message>
    <message>
        <source>New &amp;Pack…</source>
        <translation>Nouveau &amp;pack…</translation>
    </message>
    <message>
        <source>Find a &amp;Level or Pack…</source>
        <translation>&amp;Chercher un niveau ou un pack…</translation>
    </message>
    <message>
        <source>Levels of the Pack</source>
        <translation>Niveaux du pack</translation>
    </message>
    <message>
        <source>Pac&amp;k</source>
        <translation>Pac&amp;k</translation>
    </message>
    <message>
        <source>Go to the &amp;Levels</source>
        <translation>Aller aux &amp;niveaux</translation>
    </message>
    <message>
        <source>Level Panel</source>
        <translation>Panneau du niveau</translation>
    </message>
</context>
<context>
    <name>qsnake::EllipseTool</name>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>O&amp;vale</translation>
    </message>
    <message>
        <source>Drag from corner to corner. The right button erases an ellipse.</source>
        <translation>Faites glisser d’un coin à l’autre. Le bouton droit efface un ovale.</translation>
    </message>
    <message>
        <source>Draw Ellipse</source>
        <translation>Tracer un ovale</translation>
    </message>
</context>
<context>
    <name>qsnake::EndlessPage</name>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Genre d’énigme</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Skip This One</source>
        <translation>Passer celle-ci</translation>
    </message>
    <message>
        <source>A new puzzle</source>
        <translation>Une nouvelle énigme</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Vues du dessus</translation>
    </message>
    <message>
        <source>With gravity</source>
        <translation>Avec gravité</translation>
    </message>
    <message numerus="yes">
        <source>%Ln solved</source>
        <translation>
            <numerusform>%Ln résolue</numerusform>
            <numerusform>%Ln résolues</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::EraserTool</name>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Gomme</translation>
    </message>
    <message>
        <source>Drag to erase walls, food, portals, pieces and any start but the last.</source>
        <translation>Glissez pour effacer murs, fruits, portails, pièces et départs, sauf le dernier.</translation>
    </message>
</context>
<context>
    <name>qsnake::FigureTool</name>
    <message>
        <source>Fille&amp;d</source>
        <translation>&amp;Plein</translation>
    </message>
</context>
<context>
    <name>qsnake::FileCommands</name>
    <message>
        <source>Cannot Open the Level</source>
        <translation>Impossible d’ouvrir le niveau</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Enregistrer le niveau</translation>
    </message>
    <message>
        <source>Levels (*.snake)</source>
        <translation>Niveaux (*.snake)</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Exporter une image</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Images (*.png)</translation>
    </message>
    <message>
        <source>Cannot Export the Picture</source>
        <translation>Impossible d’exporter l’image</translation>
    </message>
    <message>
        <source>Exported “%1”.</source>
        <translation>Image exportée dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Niveau enregistré dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Saving replaces those changes.</source>
        <translation>Un autre programme a modifié «&#xa0;%1&#xa0;». L’enregistrement remplacera ces modifications.</translation>
    </message>
    <message>
        <source>“%1” is not a level in qsnake’s format. Saving replaces the original.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un niveau au format de qsnake. L’enregistrement remplacera l’original.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>&amp;Enregistrer quand même</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>The editor ended before “%1” was saved. Restore the draft of %2?</source>
        <extracomment>%2 is a date and a time.</extracomment>
        <translation>L’éditeur s’est arrêté avant l’enregistrement de «&#xa0;%1&#xa0;». Restaurer le brouillon du %2&#xa0;?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>The draft “%1” is damaged. %2</source>
        <translation>Le brouillon «&#xa0;%1&#xa0;» est endommagé. %2</translation>
    </message>
    <message>
        <source>“%1” is no longer on disk. Save to keep it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est plus sur le disque. Enregistrez pour le conserver.</translation>
    </message>
    <message>
        <source>File Changed</source>
        <translation>Fichier modifié</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved changes. Reloading can be undone.</source>
        <translation>Un autre programme a modifié «&#xa0;%1&#xa0;», et vous avez des modifications non enregistrées. Le rechargement peut être annulé.</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Garder ma version</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>Not reloaded. %1</source>
        <translation>Fichier non rechargé. %1</translation>
    </message>
    <message>
        <source>Reloaded “%1”, which another program changed.</source>
        <translation>«&#xa0;%1&#xa0;», modifié par un autre programme, a été rechargé.</translation>
    </message>
    <message>
        <source>Open a Level or Pack</source>
        <translation>Ouvrir un niveau ou un pack</translation>
    </message>
    <message>
        <source>Not all of this file could be read as it is. Saving makes a new pack.</source>
        <translation>Ce fichier n’a pas pu être lu tel quel en entier. L’enregistrer crée un nouveau pack.</translation>
    </message>
    <message>
        <source>Save Pack</source>
        <translation>Enregistrer le pack</translation>
    </message>
    <message>
        <source>Packs (*.snakepack)</source>
        <translation>Packs (*.snakepack)</translation>
    </message>
    <message>
        <source>Export as One File</source>
        <translation>Exporter en un seul fichier</translation>
    </message>
    <message>
        <source>Cannot Save</source>
        <translation>Enregistrement impossible</translation>
    </message>
    <message>
        <source>Not all of “%1” could be read as it is. Saving replaces the original.</source>
        <translation>« %1 » n’a pas pu être lu tel quel en entier. L’enregistrer remplace l’original.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>My Pack</source>
        <translation>Mon pack</translation>
    </message>
    <message>
        <source>Name the New Pack</source>
        <translation>Nommer le nouveau pack</translation>
    </message>
</context>
<context>
    <name>qsnake::FillTool</name>
    <message>
        <source>&amp;Fill</source>
        <translation>R&amp;emplissage</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Click an area to fill it. The right button erases a whole wall.</source>
        <translation>Cliquez sur une zone pour la remplir. Le bouton droit efface un mur entier.</translation>
    </message>
</context>
<context>
    <name>qsnake::GameLauncher</name>
    <message>
        <source>%1 does not fit this level. %2</source>
        <translation>Le mode %1 ne convient pas à ce niveau. %2</translation>
    </message>
    <message>
        <source>The match is over. %1</source>
        <translation>Le match est terminé. %1</translation>
    </message>
    <message>
        <source>This level is played by the standard rules, since yours do not fit it. %1</source>
        <translation>Ce niveau suit les règles standard, car les vôtres ne lui conviennent pas. %1</translation>
    </message>
</context>
<context>
    <name>qsnake::GameMenu</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campagne</translation>
    </message>
    <message>
        <source>Play &amp;for Stars</source>
        <translation>Jouer pour les é&amp;toiles</translation>
    </message>
    <message>
        <source>&amp;Daily Challenge</source>
        <translation>&amp;Défi du jour</translation>
    </message>
    <message>
        <source>Play A&amp;lone</source>
        <translation>Jouer en &amp;solo</translation>
    </message>
    <message>
        <source>&amp;Autopilot</source>
        <translation>Pilote &amp;automatique</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>The settings hold until you quit. %1</source>
        <translation>Les paramètres ne valent que jusqu’à la fermeture. %1</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>Éni&amp;gmes</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>Accue&amp;il</translation>
    </message>
    <message>
        <source>M&amp;odes</source>
        <translation>M&amp;odes</translation>
    </message>
    <message>
        <source>New &amp;Match</source>
        <translation>Nouveau &amp;match</translation>
    </message>
    <message>
        <source>Play for Stars</source>
        <translation>Jouer pour les étoiles</translation>
    </message>
</context>
<context>
    <name>qsnake::GamePage</name>
    <message>
        <source>Play on the preset&apos;s &amp;board</source>
        <translation>Jouer sur le p&amp;lateau du préréglage</translation>
    </message>
    <message>
        <source>&amp;Speed-up food</source>
        <translation>Fruit tur&amp;bo</translation>
    </message>
    <message>
        <source>&amp;Reverse food</source>
        <translation>Fruit &amp;inverseur</translation>
    </message>
    <message>
        <source>With your changes. Choose it again to undo them.</source>
        <translation>Avec vos modifications. Choisissez-le à nouveau pour les annuler.</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Préréglage&#xa0;:</translation>
    </message>
    <message>
        <source>Milliseconds a move</source>
        <translation>Millisecondes par pas</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Spee&amp;d:</source>
        <translation>&amp;Vitesse&#xa0;:</translation>
    </message>
</context>
<context>
    <name>qsnake::GenerateDialog</name>
    <message>
        <source>Generate Level</source>
        <translation>Générer un niveau</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salles</translation>
    </message>
    <message>
        <source>Scattered walls</source>
        <translation>Murs épars</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>&amp;Un autre</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>&amp;Disposition&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Graine&#xa0;:</translation>
    </message>
    <message>
        <source>A board with walls can seldom be filled, so it needs a goal.</source>
        <translation>Un plateau avec des murs se remplit rarement&#xa0;: il lui faut un objectif.</translation>
    </message>
    <message>
        <source>It replaces all that is on the board.</source>
        <translation>Tout le plateau sera remplacé.</translation>
    </message>
    <message numerus="yes">
        <source>Set the &amp;goal to %n food(s)</source>
        <translation>
            <numerusform>Fixer l’&amp;objectif à %n fruit</numerusform>
            <numerusform>Fixer l’&amp;objectif à %n fruits</numerusform>
        </translation>
    </message>
    <message>
        <source>The walls follow the symmetry that you chose.</source>
        <translation>Les murs suivent la symétrie choisie.</translation>
    </message>
    <message>
        <source>Flat puzzle</source>
        <translation>Énigme à plat</translation>
    </message>
    <message>
        <source>Gravity puzzle</source>
        <translation>Énigme à gravité</translation>
    </message>
    <message>
        <source>The same choices and seed always give the same level.</source>
        <translation>Les mêmes choix et la même graine donnent toujours le même niveau.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>D&amp;ifficulté&#xa0;:</translation>
    </message>
    <message>
        <source>It becomes an arcade level.</source>
        <translation>Il devient un niveau d’arcade.</translation>
    </message>
    <message>
        <source>Looking for a good puzzle…</source>
        <translation>Recherche d’une bonne énigme…</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s).</source>
        <translation>
            <numerusform>Elle prend %n coup.</numerusform>
            <numerusform>Elle prend %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>It replaces the board, the rules and the hint.</source>
        <translation>Elle remplace le plateau, les règles et l’indice.</translation>
    </message>
</context>
<context>
    <name>qsnake::GeneratedPuzzleView</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Keep This Puzzle</source>
        <translation>Garder cette énigme</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Copy for Sharing</source>
        <translation>Copier pour partager</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>It starts once it is made… %L1%</source>
        <translation>Elle commence dès qu’elle est prête… %L1&#xa0;%</translation>
    </message>
    <message>
        <source>Making the puzzle… %L1%</source>
        <translation>L’énigme se prépare… %L1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>Three stars in %Ln move(s)</source>
        <translation>
            <numerusform>Trois étoiles en %Ln coup</numerusform>
            <numerusform>Trois étoiles en %Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %Ln move(s)</source>
        <translation>
            <numerusform>Résolue en %Ln coup</numerusform>
            <numerusform>Résolue en %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved with a hint</source>
        <translation>Résolue avec un indice</translation>
    </message>
</context>
<context>
    <name>qsnake::GoalSentence</name>
    <message numerus="yes">
        <source>%n food(s)</source>
        <translation>
            <numerusform>%n fruit</numerusform>
            <numerusform>%n fruits</numerusform>
        </translation>
    </message>
    <message>
        <source>T&amp;o win,</source>
        <extracomment>A sentence begins here, and goes on with words such as &quot;fill the board&quot;.</extracomment>
        <translation>Ob&amp;jectif&#xa0;:</translation>
    </message>
    <message>
        <source>How it is won</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>Foods to eat</source>
        <translation>Fruits à manger</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>Modifier l’objectif</translation>
    </message>
    <message>
        <source>eat</source>
        <extracomment>A number of foods follows.</extracomment>
        <translation>manger</translation>
    </message>
    <message>
        <source>reach the exit</source>
        <translation>atteindre la sortie</translation>
    </message>
    <message>
        <source>eat all the placed food</source>
        <translation>manger tout ce qui est placé</translation>
    </message>
    <message>
        <source>put a crate on every plate</source>
        <translation>couvrir chaque dalle d’une caisse</translation>
    </message>
    <message>
        <source>outlast the rivals</source>
        <translation>survivre aux rivaux</translation>
    </message>
    <message>
        <source>stay alive</source>
        <translation>rester en vie</translation>
    </message>
    <message>
        <source>fill the board</source>
        <translation>remplir le plateau</translation>
    </message>
    <message>
        <source>and then reach the exit</source>
        <translation>puis atteindre la sortie</translation>
    </message>
    <message>
        <source>or outlast the rivals</source>
        <translation>ou survivre aux rivaux</translation>
    </message>
    <message>
        <source>or lead after %1</source>
        <extracomment>%1 is a time, such as &quot;2:05&quot;. So it is in the next two.</extracomment>
        <translation>ou mener après %1</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>pendant %1</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>en moins de %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>The end of the sentence that says how a level is won.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>lead every snake to the exit.</source>
        <translation>mener chaque serpent à la sortie.</translation>
    </message>
    <message>
        <source>eat all the food, and then lead every snake to the exit.</source>
        <translation>manger toute la nourriture, puis mener chaque serpent à la sortie.</translation>
    </message>
</context>
<context>
    <name>qsnake::GrabTool</name>
    <message>
        <source>Drag this to move it, or click it to change it.</source>
        <translation>Faites glisser pour déplacer, ou cliquez pour modifier.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
</context>
<context>
    <name>qsnake::HomePage</name>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modes</translation>
    </message>
    <message>
        <source>Eight ways to play</source>
        <translation>Huit variantes</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>Friends, rivals</source>
        <translation>Amis, rivaux</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Your own levels</source>
        <translation>Vos niveaux</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>or just press an arrow</source>
        <translation>ou appuyez sur une flèche</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message numerus="yes">
        <source>%n-day streak</source>
        <translation>
            <numerusform>Série de %n jour</numerusform>
            <numerusform>Série de %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>New each day</source>
        <translation>Chaque jour</translation>
    </message>
    <message>
        <source>Best %L1</source>
        <translation>Record&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Back to the Puzzle</source>
        <translation>Reprendre l’énigme</translation>
    </message>
</context>
<context>
    <name>qsnake::HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>Eat and grow without hitting a wall or a snake. You win by reaching the level&apos;s goal or, where it has none, by filling the board.</source>
        <translation>Mangez et grandissez sans heurter de mur ni de serpent. Vous gagnez en atteignant l’objectif du niveau ou, s’il n’en a pas, en remplissant le plateau.</translation>
    </message>
    <message>
        <source>The keys</source>
        <translation>Les touches</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>Dans cette partie</translation>
    </message>
    <message>
        <source>This Game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>All Foods and Pieces</source>
        <translation>Tous les fruits et pièces</translation>
    </message>
    <message>
        <source>Mouse, touch and gamepad</source>
        <translation>Souris, écran tactile et manette</translation>
    </message>
    <message>
        <source>A solid edge is deadly, and a dotted one leads to the far side. A portal leads out of the other one with its colour and swirl, in the same direction.</source>
        <translation>Un bord plein est mortel, et un bord pointillé mène de l’autre côté. Un portail fait ressortir de celui qui a la même couleur et la même spirale, dans la même direction.</translation>
    </message>
    <message>
        <source>Move: %1.
Z undoes, Y redoes, and R restarts.</source>
        <translation>Avancer&#xa0;: %1.
Z annule, Y rétablit et R recommence.</translation>
    </message>
    <message>
        <source>Steer: %1. Two quick presses make a U-turn.
Start and pause: %2.</source>
        <translation>Diriger&#xa0;: %1. Deux appuis rapides font un demi-tour.
Démarrage et pause&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Click a free cell to walk there, or swipe to step. On a gamepad, X undoes, Y hints, A leads to the buttons and B goes back.</source>
        <translation>Cliquez sur une case libre pour y aller, ou balayez pour faire un pas. À la manette, X annule, Y donne un indice, A mène aux boutons et B revient en arrière.</translation>
    </message>
    <message>
        <source>Swipe to turn, or tap on that side of the head. On a gamepad, A starts and chooses, and B pauses and then goes back.</source>
        <translation>Balayez pour tourner, ou touchez de ce côté de la tête. À la manette, A lance et choisit, et B met en pause puis revient en arrière.</translation>
    </message>
    <message>
        <source>Eat all the food, and then get every snake to the exit.</source>
        <translation>Mangez tous les fruits, puis menez chaque serpent à la sortie.</translation>
    </message>
    <message>
        <source>Changing snake</source>
        <translation>Changer de serpent</translation>
    </message>
    <message>
        <source>Press Tab, Shift+Tab, its number or a gamepad’s shoulder button, or click it. That costs no move.</source>
        <translation>Appuyez sur Tab, Maj+Tab, son numéro ou un bouton de tranche de la manette, ou cliquez dessus. Cela ne coûte aucun coup.</translation>
    </message>
    <message>
        <source>Snakes and crates fall unless something holds them up: the ground, food, a key or each other. A head pushes other snakes and crates. A portal takes a whole body to the other one, if there is room for it there. After a fall onto spikes or off the board, just undo.</source>
        <translation>Serpents et caisses tombent si rien ne les soutient&#xa0;: le sol, un fruit, une clé, un autre serpent ou une autre caisse. Une tête pousse les autres serpents et les caisses. Un portail envoie un corps entier à l’autre portail, s’il y a la place. Après une chute sur des pics ou hors du plateau, il suffit d’annuler.</translation>
    </message>
</context>
<context>
    <name>qsnake::ImportDialog</name>
    <message>
        <source>Import “%1”</source>
        <translation>Importer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>What does each symbol stand for?</source>
        <translation>Que représente chaque symbole&#xa0;?</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n cell(s))</source>
        <extracomment>A symbol of a grid, and how often it stands there.</extracomment>
        <translation>
            <numerusform>%1 (%n case)</numerusform>
            <numerusform>%1 (%n cases)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dark becomes wall.
The picture has %1×%2 pixels.</source>
        <translation>Le sombre devient mur.
L’image fait %1×%2 pixels.</translation>
    </message>
    <message>
        <source>&amp;Keep its proportions</source>
        <translation>&amp;Garder les proportions</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>&amp;Seuil&#xa0;:</translation>
    </message>
    <message>
        <source>A level of %1×%2 that plays.</source>
        <translation>Un niveau jouable de %1×%2.</translation>
    </message>
    <message>
        <source>Go by &amp;darkness, not by colour</source>
        <translation>Suivre la l&amp;uminosité, pas la couleur</translation>
    </message>
    <message>
        <source>What does each colour stand for?</source>
        <translation>Que représente chaque couleur&#xa0;?</translation>
    </message>
    <message>
        <source>Further to the right, lighter shades count as dark too.</source>
        <translation>Plus à droite, des teintes plus claires comptent aussi comme sombres.</translation>
    </message>
    <message>
        <source>&amp;Invert: light becomes wall</source>
        <translation>&amp;Inverser&#xa0;: le clair devient mur</translation>
    </message>
</context>
<context>
    <name>qsnake::KeysPage</name>
    <message>
        <source>Up</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Start, pause</source>
        <translation>Démarrage, pause</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Appuyez sur la nouvelle touche, ou sur Échap pour garder l’ancienne.</translation>
    </message>
    <message>
        <source>That key is kept for the menus. Press another, or Esc.</source>
        <translation>Cette touche est réservée aux menus. Appuyez sur une autre, ou sur Échap.</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”. Press another key, or Esc.</source>
        <translation>%1 sert déjà pour «&#xa0;%2&#xa0;». Appuyez sur une autre touche, ou sur Échap.</translation>
    </message>
    <message>
        <source>Start, pause: key %1</source>
        <translation>Démarrage, pause&#xa0;: touche %1</translation>
    </message>
    <message>
        <source>Player %1: %2</source>
        <translation>Joueur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Steer with t&amp;wo keys: turn left and turn right</source>
        <translation>Diriger avec &amp;deux touches&#xa0;: tourner à gauche et à droite</translation>
    </message>
    <message>
        <source>A match of five or six people always does. A puzzle never does.</source>
        <translation>C’est toujours le cas dans un match à cinq ou six joueurs, et jamais dans une énigme.</translation>
    </message>
    <message>
        <source>Player %1: turn left</source>
        <translation>Joueur %1&#xa0;: tourner à gauche</translation>
    </message>
    <message>
        <source>Player %1: turn right</source>
        <translation>Joueur %1&#xa0;: tourner à droite</translation>
    </message>
    <message>
        <source>Alone, you steer with the keys of players 1, 2 and 4. Steering keys keep their place on any keyboard layout.</source>
        <translation>En solo, vous dirigez avec les touches des joueurs 1, 2 et 4. Les touches de direction gardent leur position, quelle que soit la disposition du clavier.</translation>
    </message>
    <message>
        <source>%1 works like this everywhere but in puzzles, where Z undoes, Y redoes, R restarts and H hints.</source>
        <translation>%1 agit ainsi partout, sauf dans les énigmes, où Z annule, Y rétablit, R recommence et H aide.</translation>
    </message>
</context>
<context>
    <name>qsnake::LanguagePage</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>The language changes the next time you start qsnake.</source>
        <translation>La langue changera au prochain démarrage de qsnake.</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelCommands</name>
    <message>
        <source>&amp;Generate…</source>
        <translation>&amp;Générer…</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionner…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Add &amp;Border</source>
        <translation>Ajouter une &amp;bordure</translation>
    </message>
    <message>
        <source>Add Border</source>
        <translation>Ajouter une bordure</translation>
    </message>
    <message>
        <source>&amp;Play This Level</source>
        <translation>&amp;Jouer à ce niveau</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Can It Be &amp;Won?</source>
        <translation>&amp;Peut-on gagner&#xa0;?</translation>
    </message>
    <message>
        <source>The Level Cannot Be Played Yet</source>
        <translation>Niveau injouable</translation>
    </message>
    <message>
        <source>Play from the &amp;Cursor</source>
        <translation>Jouer depuis le &amp;curseur</translation>
    </message>
    <message>
        <source>Play with Ri&amp;vals</source>
        <translation>Jouer avec des ri&amp;vaux</translation>
    </message>
    <message>
        <source>Play with a &amp;Friend</source>
        <translation>Jouer avec un &amp;ami</translation>
    </message>
    <message>
        <source>Cannot Play from There</source>
        <translation>Impossible de partir de là</translation>
    </message>
    <message>
        <source>Make It &amp;Harder</source>
        <translation>C&amp;orser</translation>
    </message>
    <message>
        <source>Forget &amp;My Solution</source>
        <translation>Oublier &amp;ma solution</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelDetails</name>
    <message>
        <source>Author: %1</source>
        <translation>Auteur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Size: %1×%2</source>
        <translation>Taille&#xa0;: %1×%2</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>This level cannot be played.</source>
        <translation>Ce niveau n’est pas jouable.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Warning. %1</source>
        <translation>Avertissement. %1</translation>
    </message>
    <message numerus="yes">
        <source>And %n more problem(s).</source>
        <translation>
            <numerusform>Et %n autre problème.</numerusform>
            <numerusform>Et %n autres problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>About the chosen level</source>
        <translation>À propos du niveau choisi</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln move(s)</source>
        <translation>
            <numerusform>%1 en %Ln coup</numerusform>
            <numerusform>%1 en %Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %Ln move(s)</source>
        <translation>
            <numerusform>Votre record&#xa0;: %Ln coup</numerusform>
            <numerusform>Votre record&#xa0;: %Ln coups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln niveau</numerusform>
            <numerusform>%Ln niveaux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::LevelDocument</name>
    <message>
        <source>Change Kind</source>
        <translation>Changer de type</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelList</name>
    <message numerus="yes">
        <source>%Ln level(s)</source>
        <translation>
            <numerusform>%Ln niveau</numerusform>
            <numerusform>%Ln niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n star(s)</source>
        <translation>
            <numerusform>%1, %n étoile</numerusform>
            <numerusform>%1, %n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Abîmé</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Injouable</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Not kept yet</source>
        <translation>Pas encore gardé</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelMenu</name>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>&amp;Ouvrir un niveau…</translation>
    </message>
    <message>
        <source>&amp;Copy for Sharing</source>
        <translation>&amp;Copier pour partager</translation>
    </message>
    <message>
        <source>&amp;Paste a Level or Pack</source>
        <translation>Co&amp;ller un niveau ou un pack</translation>
    </message>
    <message>
        <source>Level &amp;Editor</source>
        <translation>É&amp;diteur de niveaux</translation>
    </message>
    <message>
        <source>Edit &amp;This Level</source>
        <translation>&amp;Modifier ce niveau</translation>
    </message>
    <message>
        <source>The level is copied. Your friend opens it with Ctrl+V.</source>
        <translation>Le niveau est copié. Vos amis l’ouvrent avec Ctrl+V.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Make and Find Levels</source>
        <translation>Créer et c&amp;hercher des niveaux</translation>
    </message>
    <message>
        <source>To keep this pack, or update your copy of it, press Ctrl+L.</source>
        <translation>Pour garder ce pack, ou mettre à jour votre copie, appuyez sur Ctrl+L.</translation>
    </message>
    <message>
        <source>&amp;Keep This Puzzle</source>
        <translation>&amp;Garder cette énigme</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>“%1” is kept with your levels, under Make.</source>
        <translation>«&#xa0;%1&#xa0;» est gardée avec vos niveaux, dans Créer.</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelPanel</name>
    <message>
        <source>A race against computer snakes.</source>
        <translation>Une course contre l’ordinateur.</translation>
    </message>
    <message>
        <source>One move at a time, with undo.</source>
        <translation>Un coup à la fois, annulable.</translation>
    </message>
    <message>
        <source>One snake that never stops.</source>
        <translation>Un serpent qui ne s’arrête pas.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>For the player</source>
        <translation>Pour le joueur</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Their strength</source>
        <translation>Leur force</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Rivals:</source>
        <translation>Rivaux&#xa0;:</translation>
    </message>
    <message>
        <source>Number of rivals</source>
        <translation>Nombre de rivaux</translation>
    </message>
    <message>
        <source>Change Rivals</source>
        <translation>Changer les rivaux</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Pas d’étoiles</translation>
    </message>
    <message>
        <source>A win in so many moves earns three stars, and in half as many again two.</source>
        <translation>Gagner en autant de coups donne trois étoiles, et avec moitié plus, deux.</translation>
    </message>
    <message>
        <source>Par:</source>
        <translation>Par&#xa0;:</translation>
    </message>
    <message>
        <source>Change Par</source>
        <translation>Modifier le par</translation>
    </message>
    <message>
        <source>With a number here, food appears in the same places in every game.</source>
        <translation>Avec un nombre ici, les fruits apparaissent aux mêmes endroits à chaque partie.</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Graine&#xa0;:</translation>
    </message>
    <message>
        <source>Change Seed</source>
        <translation>Changer la graine</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>No&amp;m&#xa0;:</translation>
    </message>
    <message>
        <source>Change Name</source>
        <translation>Modifier le nom</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>A&amp;uteur&#xa0;:</translation>
    </message>
    <message>
        <source>Change Author</source>
        <translation>Modifier l’auteur</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Indice&#xa0;:</translation>
    </message>
    <message>
        <source>Change Hint</source>
        <translation>Changer l’indice</translation>
    </message>
    <message>
        <source>Shown on request</source>
        <translation>Sur demande</translation>
    </message>
    <message>
        <source>Shown with the level</source>
        <translation>Affiché avec le niveau</translation>
    </message>
    <message>
        <source>&amp;Comment:</source>
        <translation>&amp;Commentaire&#xa0;:</translation>
    </message>
    <message>
        <source>Change Comment</source>
        <translation>Modifier le commentaire</translation>
    </message>
    <message>
        <source>How the level looks in the light and dark themes</source>
        <translation>L’aspect du niveau dans les thèmes clair et sombre</translation>
    </message>
    <message>
        <source>Scenery:</source>
        <translation>Décor&#xa0;:</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>Changer le décor</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Gauche et droite</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Haut et bas</translation>
    </message>
    <message>
        <source>All edges</source>
        <translation>Tous les bords</translation>
    </message>
    <message>
        <source>The edges at which the snake comes back on the far side</source>
        <translation>Les bords par lesquels le serpent revient du côté opposé</translation>
    </message>
    <message>
        <source>&amp;Wrap:</source>
        <translation>&amp;Bouclage&#xa0;:</translation>
    </message>
    <message>
        <source>Change Wrap</source>
        <translation>Modifier le bouclage</translation>
    </message>
    <message>
        <source>Kept in the file, and never shown in play</source>
        <translation>Gardées dans le fichier, jamais montrées en jeu</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Vos notes</translation>
    </message>
    <message>
        <source>Change Notes</source>
        <translation>Changer les notes</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>A puzzle seen from the side, where things fall.</source>
        <translation>Une énigme vue de côté, où tout tombe.</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelPicker</name>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Find a level or pack by name, author or comment</source>
        <translation>Chercher un niveau ou un pack par nom, auteur ou commentaire</translation>
    </message>
    <message>
        <source>Levels and packs</source>
        <translation>Niveaux et packs</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, niveau %2</translation>
    </message>
    <message numerus="yes">
        <source>Your pack of %n level(s)</source>
        <translation>
            <numerusform>Votre pack de %n niveau</numerusform>
            <numerusform>Votre pack de %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Your level</source>
        <translation>Votre niveau</translation>
    </message>
    <message numerus="yes">
        <source>Built-in pack of %n level(s)</source>
        <translation>
            <numerusform>Pack intégré de %n niveau</numerusform>
            <numerusform>Pack intégré de %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Built-in level</source>
        <translation>Niveau intégré</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelStrip</name>
    <message>
        <source>Levels of the pack</source>
        <translation>Niveaux du pack</translation>
    </message>
</context>
<context>
    <name>qsnake::LevelTrail</name>
    <message>
        <source>Level %L1: %2</source>
        <translation>Niveau %L1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Injouable</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
</context>
<context>
    <name>qsnake::LibraryCommands</name>
    <message>
        <source>Import Levels</source>
        <translation>Importer des niveaux</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>“%1” is in the trash.</source>
        <translation>«&#xa0;%1&#xa0;» est dans la corbeille.</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ouvrir le dossier</translation>
    </message>
    <message>
        <source>Cannot open the folder “%1”.</source>
        <translation>Impossible d’ouvrir le dossier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) went to the trash.</source>
        <translation>
            <numerusform>%n niveau est dans la corbeille.</numerusform>
            <numerusform>%n niveaux sont dans la corbeille.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is kept with your levels.</source>
        <translation>«&#xa0;%1&#xa0;» est rangé avec vos niveaux.</translation>
    </message>
    <message>
        <source>Imported: %1 of %2.</source>
        <translation>Importés&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>You have another version of “%1”. Replace it? You keep your stars on every level that has not changed.</source>
        <translation>Vous avez une autre version de «&#xa0;%1&#xa0;». La remplacer&#xa0;? Vous gardez vos étoiles sur tous les niveaux inchangés.</translation>
    </message>
    <message>
        <source>You have another level named “%1”. Replace it?</source>
        <translation>Vous avez un autre niveau nommé «&#xa0;%1&#xa0;». Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Keep Both</source>
        <translation>&amp;Garder les deux</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Modifiés : %1</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nouveaux : %1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>Retirés : %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>No level has changed.</source>
        <translation>Aucun niveau n’a changé.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>You have another pack named “%1”. Replace it?</source>
        <translation>Vous avez un autre pack nommé « %1 ». Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>An Updated Pack</source>
        <translation>Un pack mis à jour</translation>
    </message>
    <message>
        <source>The copy is with your own levels.</source>
        <translation>La copie est parmi vos niveaux.</translation>
    </message>
    <message>
        <source>“%1” is replaced. You can undo that in the Level menu.</source>
        <translation>«&#xa0;%1&#xa0;» est remplacé. Vous pouvez l’annuler dans le menu Niveau.</translation>
    </message>
</context>
<context>
    <name>qsnake::LineTool</name>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Ligne</translation>
    </message>
    <message>
        <source>Drag from one end to the other. The right button erases a line.</source>
        <translation>Faites glisser d’un bout à l’autre. Le bouton droit efface une ligne.</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Tracer une ligne</translation>
    </message>
</context>
<context>
    <name>qsnake::LookPage</name>
    <message>
        <source>As the desktop</source>
        <translation>Comme le bureau</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Preview of the theme</source>
        <translation>Aperçu du thème</translation>
    </message>
    <message>
        <source>Reduced &amp;motion: no gliding and no animations</source>
        <translation>&amp;Mouvements réduits&#xa0;: ni glissement ni animation</translation>
    </message>
    <message>
        <source>Your snake:</source>
        <translation>Votre serpent&#xa0;:</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Couleur %1</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>Vous avez %1</translation>
    </message>
    <message>
        <source>%1: earn %L2 stars in the campaign and the puzzles</source>
        <extracomment>%1 is a skin, such as &quot;Tiger&quot;.</extracomment>
        <translation>%1 : gagnez %L2 étoiles dans la campagne et les énigmes</translation>
    </message>
    <message>
        <source>Light up Undo when a pu&amp;zzle can no longer be won</source>
        <translation>Allumer Annuler quand une énigme ne peut &amp;plus être gagnée</translation>
    </message>
</context>
<context>
    <name>qsnake::MainWindow</name>
    <message>
        <source>Cannot Play This Level</source>
        <translation>Impossible de jouer à ce niveau</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About qsnake</source>
        <translation>À &amp;propos de qsnake</translation>
    </message>
    <message>
        <source>%1 — qsnake</source>
        <translation>%1 — qsnake</translation>
    </message>
    <message>
        <source>Replay: %1 — qsnake</source>
        <translation>Rediffusion&#xa0;: %1 — qsnake</translation>
    </message>
    <message>
        <source>&amp;Whole of a Large Board</source>
        <translation>&amp;Tout un grand plateau</translation>
    </message>
</context>
<context>
    <name>qsnake::MakePage</name>
    <message>
        <source>Make</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Find any level</source>
        <translation>Chercher un niveau</translation>
    </message>
    <message>
        <source>New</source>
        <comment>level</comment>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Shelves</source>
        <translation>Rayons</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Keep This Pack</source>
        <translation>Garder ce pack</translation>
    </message>
    <message>
        <source>More Ways to Add</source>
        <translation>Autres façons d’ajouter</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Paste a Level or Pack</source>
        <translation>Coller un niveau ou un pack</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ouvrir le dossier</translation>
    </message>
    <message>
        <source>Mine</source>
        <comment>levels</comment>
        <translation>La mienne</translation>
    </message>
    <message>
        <source>Classics</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Arènes</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Copy for Sharing</source>
        <translation>Copier pour partager</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Show Its Levels</source>
        <translation>Voir ses niveaux</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>No level has those words.</source>
        <translation>Aucun niveau ne contient ces mots.</translation>
    </message>
    <message>
        <source>Your own levels will be here.
Press New to make one, or drop or paste a friend’s.</source>
        <translation>Vos niveaux seront ici.
Créez-en un avec Nouveau, ou déposez ou collez celui d’un ami.</translation>
    </message>
    <message>
        <source>The pack is copied. Your friend opens it with Ctrl+V.</source>
        <translation>Le pack est copié. Vos amis l’ouvrent avec Ctrl+V.</translation>
    </message>
    <message>
        <source>The level is copied. Your friend opens it with Ctrl+V.</source>
        <translation>Le niveau est copié. Vos amis l’ouvrent avec Ctrl+V.</translation>
    </message>
</context>
<context>
    <name>qsnake::MapPage</name>
    <message>
        <source>Earlier levels</source>
        <translation>Niveaux précédents</translation>
    </message>
    <message>
        <source>Later levels</source>
        <translation>Niveaux suivants</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Place in the pack</source>
        <translation>Position dans le pack</translation>
    </message>
    <message>
        <source>World complete!</source>
        <translation>Monde terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Pack complete!</source>
        <translation>Pack terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Next World</source>
        <translation>Monde suivant</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hourra&#xa0;!</translation>
    </message>
    <message>
        <source>World %L1 · %2</source>
        <translation>Monde %L1 · %2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Injouable</translation>
    </message>
    <message numerus="yes">
        <source>Three stars in %Ln move(s)</source>
        <translation>
            <numerusform>Trois étoiles en %Ln coup</numerusform>
            <numerusform>Trois étoiles en %Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best: %L1</source>
        <translation>Record&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Cannot Play This Level</source>
        <translation>Impossible de jouer à ce niveau</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>qsnake::MatchPage</name>
    <message>
        <source>Name of snake %1</source>
        <translation>Nom du serpent %1</translation>
    </message>
    <message>
        <source>Colour of snake %1</source>
        <translation>Couleur du serpent %1</translation>
    </message>
    <message>
        <source>Next colour</source>
        <translation>Couleur suivante</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaux</translation>
    </message>
    <message>
        <source>The rivals are</source>
        <translation>Niveau des rivaux</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Manches à gagner</translation>
    </message>
    <message>
        <source>Start the Match</source>
        <translation>Lancer le match</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Each in Turn</source>
        <translation>Tour à tour</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>This level sets: %1</source>
        <translation>Ce niveau impose&#xa0;: %1</translation>
    </message>
    <message>
        <source>The first gamepad steers the last player, and so on.</source>
        <translation>La première manette dirige le dernier joueur, etc.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Cannot Start the Match</source>
        <translation>Impossible de lancer le match</translation>
    </message>
</context>
<context>
    <name>qsnake::MealSlider</name>
    <message>
        <source>Time in the replay</source>
        <translation>Position dans la rediffusion</translation>
    </message>
</context>
<context>
    <name>qsnake::Minimap</name>
    <message>
        <source>Map of the whole board</source>
        <translation>Carte de tout le plateau</translation>
    </message>
</context>
<context>
    <name>qsnake::ModesPage</name>
    <message>
        <source>Modes</source>
        <translation>Modes</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Walled</source>
        <translation>Fermés</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Traversants</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Douce</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Vive</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>Folle</translation>
    </message>
    <message>
        <source>As in the settings</source>
        <translation>Celle des paramètres</translation>
    </message>
</context>
<context>
    <name>qsnake::NewLevelDialog</name>
    <message>
        <source>New Level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>&amp;Add it to this pack</source>
        <translation>L’&amp;ajouter à ce pack</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Type&#xa0;:</translation>
    </message>
</context>
<context>
    <name>qsnake::NoteCard</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>qsnake::NoticeCard</name>
    <message>
        <source>Notice</source>
        <translation>Notification</translation>
    </message>
</context>
<context>
    <name>qsnake::PackCommands</name>
    <message>
        <source>&amp;Add a New Level</source>
        <translation>&amp;Ajouter un nouveau niveau</translation>
    </message>
    <message>
        <source>Add from &amp;Your Levels…</source>
        <translation>Ajouter depuis &amp;vos niveaux…</translation>
    </message>
    <message>
        <source>Add from &amp;Files…</source>
        <translation>Ajouter depuis des &amp;fichiers…</translation>
    </message>
    <message>
        <source>Add to the Pack</source>
        <translation>Ajouter au pack</translation>
    </message>
    <message>
        <source>D&amp;uplicate Level</source>
        <translation>D&amp;upliquer le niveau</translation>
    </message>
    <message>
        <source>Copy &amp;Level</source>
        <translation>Copier le &amp;niveau</translation>
    </message>
    <message>
        <source>Paste &amp;into the Pack</source>
        <translation>Co&amp;ller dans le pack</translation>
    </message>
    <message>
        <source>&amp;Remove Level</source>
        <translation>&amp;Retirer le niveau</translation>
    </message>
    <message>
        <source>Pac&amp;k’s Name and Author…</source>
        <translation>Nom et auteur du pac&amp;k…</translation>
    </message>
    <message>
        <source>&amp;Export as One File…</source>
        <translation>&amp;Exporter en un seul fichier…</translation>
    </message>
    <message>
        <source>&amp;Copy for Sharing</source>
        <translation>&amp;Copier pour partager</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>Niveau &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>Niveau &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Move Level Up</source>
        <translation>&amp;Monter le niveau</translation>
    </message>
    <message>
        <source>Move Level &amp;Down</source>
        <translation>&amp;Descendre le niveau</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Ajouter un niveau</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Dupliquer le niveau</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>Retirer le niveau</translation>
    </message>
    <message>
        <source>Level %L1 is removed. Undo brings it back.</source>
        <translation>Le niveau %L1 est retiré. Annuler le fait revenir.</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Déplacer le niveau</translation>
    </message>
    <message>
        <source>The level is copied.</source>
        <translation>Le niveau est copié.</translation>
    </message>
    <message>
        <source>Paste Levels</source>
        <translation>Coller des niveaux</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Ajouter des niveaux</translation>
    </message>
    <message>
        <source>Describe Pack</source>
        <translation>Décrire le pack</translation>
    </message>
    <message>
        <source>Cannot Copy</source>
        <translation>Copie impossible</translation>
    </message>
    <message>
        <source>The pack is copied. Your friend opens it with Ctrl+V.</source>
        <translation>Le pack est copié. Vos amis l’ouvrent avec Ctrl+V.</translation>
    </message>
    <message>
        <source>The level is copied. Your friend opens it with Ctrl+V.</source>
        <translation>Le niveau est copié. Vos amis l’ouvrent avec Ctrl+V.</translation>
    </message>
    <message>
        <source>The pack has no author. Give it one in the Pack menu, and a new version will replace your friends’ old one.</source>
        <translation>Le pack n’a pas d’auteur. Donnez-lui-en un dans le menu Pack, et une nouvelle version remplacera l’ancienne chez vos amis.</translation>
    </message>
</context>
<context>
    <name>qsnake::PackDialog</name>
    <message>
        <source>About the Pack</source>
        <translation>À propos du pack</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>No&amp;m&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>A&amp;uteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Comment:</source>
        <translation>&amp;Commentaire&#xa0;:</translation>
    </message>
    <message>
        <source>Keep the name and the author, and a new version replaces your friends’ old one.</source>
        <translation>Gardez le nom et l’auteur, et une nouvelle version remplacera l’ancienne chez vos amis.</translation>
    </message>
</context>
<context>
    <name>qsnake::Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>qsnake::PaletteBar</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
</context>
<context>
    <name>qsnake::PlayPanel</name>
    <message>
        <source>M shows the whole board.</source>
        <translation>M montre tout le plateau.</translation>
    </message>
    <message>
        <source>M follows the snake.</source>
        <translation>M suit le serpent.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>No clear way</source>
        <translation>Pas de voie libre</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>button</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>qsnake::PortalTool</name>
    <message>
        <source>&amp;Portal Pair</source>
        <translation>Paire de por&amp;tails</translation>
    </message>
    <message>
        <source>Click one end and then the other, or drag between them.</source>
        <translation>Cliquez sur une extrémité puis sur l’autre, ou faites glisser entre les deux.</translation>
    </message>
    <message>
        <source>Place Portals</source>
        <translation>Placer des portails</translation>
    </message>
</context>
<context>
    <name>qsnake::Profile</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>qsnake::PuzzleControls</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No way on</source>
        <translation>C’est une impasse</translation>
    </message>
</context>
<context>
    <name>qsnake::PuzzleStudy</name>
    <message>
        <source>Keep My Solution</source>
        <translation>Garder ma solution</translation>
    </message>
</context>
<context>
    <name>qsnake::PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Vues du dessus</translation>
    </message>
    <message>
        <source>With gravity</source>
        <translation>Avec gravité</translation>
    </message>
    <message>
        <source>Made for you</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Always a new one</source>
        <translation>Toujours du neuf</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>qsnake::RecentLevelsMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Niveaux &amp;récents</translation>
    </message>
    <message>
        <source>A built-in level</source>
        <translation>Un niveau intégré</translation>
    </message>
    <message>
        <source>No Recent Levels</source>
        <translation>Aucun niveau récent</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Vider cette liste</translation>
    </message>
</context>
<context>
    <name>qsnake::RecordsMenu</name>
    <message>
        <source>Re&amp;cords</source>
        <translation>Re&amp;cords</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>&amp;Ouvrir une rediffusion…</translation>
    </message>
    <message>
        <source>&amp;Watch This Game</source>
        <translation>Re&amp;voir cette partie</translation>
    </message>
    <message>
        <source>&amp;Last Five Seconds</source>
        <translation>&amp;Cinq dernières secondes</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Game…</source>
        <translation>&amp;Enregistrer cette partie…</translation>
    </message>
    <message>
        <source>Last 5 Seconds</source>
        <translation>Revoir la fin</translation>
    </message>
    <message>
        <source>&amp;Top Tens</source>
        <translation>&amp;Meilleurs scores</translation>
    </message>
    <message>
        <source>&amp;Recent Games</source>
        <translation>Parties &amp;récentes</translation>
    </message>
    <message>
        <source>Watch the Lin&amp;k’s Replay</source>
        <translation>Voir la rediffusion du lie&amp;n</translation>
    </message>
    <message>
        <source>Link’s Replay</source>
        <translation>Rediffusion du lien</translation>
    </message>
</context>
<context>
    <name>qsnake::RecordsPage</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Length %L1</source>
        <translation>Longueur %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody won</comment>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Your name on new scores</source>
        <translation>Votre nom sur les nouveaux scores</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Race This Game</source>
        <translation>Défier le fantôme</translation>
    </message>
    <message>
        <source>Go On Playing</source>
        <translation>Continuer la partie</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>No scores yet on this level with these rules.</source>
        <translation>Aucun score pour l’instant sur ce niveau avec ces règles.</translation>
    </message>
    <message>
        <source>Recent Games</source>
        <translation>Parties récentes</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Longest snake</source>
        <translation>Plus long serpent</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Temps de jeu</translation>
    </message>
    <message>
        <source>Levels won</source>
        <translation>Niveaux gagnés</translation>
    </message>
    <message>
        <source>Top Tens</source>
        <translation>Meilleurs scores</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Les dix meilleurs</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>%1 (version %2)</source>
        <translation>%1 (version %2)</translation>
    </message>
    <message>
        <source>No games yet. Every one that you finish is recorded here.</source>
        <translation>Aucune partie pour l’instant. Toutes celles que vous terminez sont conservées ici.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>règles spéciales</translation>
    </message>
</context>
<context>
    <name>qsnake::RectangleTool</name>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectangle</translation>
    </message>
    <message>
        <source>Drag from corner to corner. The right button erases a rectangle.</source>
        <translation>Faites glisser d’un coin à l’autre. Le bouton droit efface un rectangle.</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Tracer un rectangle</translation>
    </message>
</context>
<context>
    <name>qsnake::ReplaceDialog</name>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>In the whole level</source>
        <translation>Dans tout le niveau</translation>
    </message>
    <message>
        <source>In the selection</source>
        <translation>Dans la sélection</translation>
    </message>
    <message>
        <source>&amp;Replace:</source>
        <translation>&amp;Remplacer&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>&amp;Par&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) will change.</source>
        <translation>
            <numerusform>%n case va changer.</numerusform>
            <numerusform>%n cases vont changer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>Rien ne changerait.</translation>
    </message>
</context>
<context>
    <name>qsnake::ReplayPanel</name>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Rediffusion</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>&amp;Reculer d’un pas</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>&amp;Avancer d’un pas</translation>
    </message>
    <message>
        <source>Five Seconds Bac&amp;k</source>
        <translation>Re&amp;culer de cinq secondes</translation>
    </message>
    <message>
        <source>Five Seconds &amp;On</source>
        <translation>A&amp;vancer de cinq secondes</translation>
    </message>
    <message>
        <source>Go to the St&amp;art</source>
        <translation>Aller au &amp;début</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Aller à la &amp;fin</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Plus le&amp;nt</translation>
    </message>
    <message>
        <source>&amp;Quicker</source>
        <translation>Plus rap&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Take Over from Here</source>
        <translation>Prendre la &amp;main ici</translation>
    </message>
    <message>
        <source>&amp;Race This Game</source>
        <translation>Défier le fan&amp;tôme</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Défier</translation>
    </message>
    <message>
        <source>&amp;Save Replay…</source>
        <translation>&amp;Enregistrer la rediffusion…</translation>
    </message>
    <message>
        <source>&amp;Close Replay</source>
        <translation>Fermer la rediff&amp;usion</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Prendre la main</translation>
    </message>
</context>
<context>
    <name>qsnake::ResizeDialog</name>
    <message>
        <source>Resize Level</source>
        <translation>Redimensionner le niveau</translation>
    </message>
    <message>
        <source>Anchor:</source>
        <translation>Ancrage&#xa0;:</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Au centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>Walls cut off: %1</source>
        <translation>Murs supprimés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Food cut off: %1</source>
        <translation>Fruits supprimés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Portal pairs cut off: %1</source>
        <translation>Paires de portails supprimées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Starts cut off: %1</source>
        <translation>Départs supprimés&#xa0;: %1</translation>
    </message>
    <message>
        <source>The start moves inside.</source>
        <translation>Le départ est ramené à l’intérieur.</translation>
    </message>
    <message>
        <source>Nothing is cut off.</source>
        <translation>Rien n’est supprimé.</translation>
    </message>
    <message>
        <source>Pieces cut off: %1</source>
        <translation>Pièces coupées&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Fill the new cells with wall</source>
        <translation>&amp;Murer les nouvelles cases</translation>
    </message>
    <message>
        <source>Tails cut off: %1</source>
        <translation>Queues coupées&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>qsnake::ResultCard</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Wear It</source>
        <translation>Porter</translation>
    </message>
    <message>
        <source>New skin: %1</source>
        <translation>Nouveau motif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>qsnake::RuleList</name>
    <message>
        <source>Add a Rule</source>
        <translation>Ajouter une règle</translation>
    </message>
    <message>
        <source>Sets a rule for this level, whatever the player has chosen.</source>
        <translation>Fixe une règle pour ce niveau, quel que soit le choix du joueur.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <extracomment>%1 is a rule.</extracomment>
        <translation>Retirer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <extracomment>An undo step. %1 is a rule.</extracomment>
        <translation>Changer «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>qsnake::SceneryBox</name>
    <message>
        <source>Plain</source>
        <comment>no scenery</comment>
        <translation>Simple</translation>
    </message>
</context>
<context>
    <name>qsnake::ScoreBar</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Boost ×2</source>
        <translation>Turbo ×2</translation>
    </message>
    <message>
        <source>%L1 / %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>You lead by</source>
        <translation>Votre avance</translation>
    </message>
    <message>
        <source>Ghost leads by</source>
        <translation>Votre retard</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantôme</translation>
    </message>
    <message>
        <source>even</source>
        <comment>neither leads</comment>
        <translation>égalité</translation>
    </message>
    <message>
        <source>You won by</source>
        <translation>Gagné de</translation>
    </message>
    <message>
        <source>Ghost won by</source>
        <translation>Perdu de</translation>
    </message>
    <message>
        <source>Against best</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Temps restant</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message numerus="yes">
        <source>Moves for %n star(s)</source>
        <translation>
            <numerusform>Coups pour %n étoile</numerusform>
            <numerusform>Coups pour %n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>qsnake::Scoreboard</name>
    <message>
        <source>%1: %L2</source>
        <translation>%1&#xa0;: %L2</translation>
    </message>
    <message numerus="yes">
        <source>%n life(s)</source>
        <translation>
            <numerusform>%n vie</numerusform>
            <numerusform>%n vies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Tableau des scores</translation>
    </message>
    <message>
        <source>To the exit!</source>
        <translation>À la sortie&#xa0;!</translation>
    </message>
    <message>
        <source>Stay alive</source>
        <translation>Survivre</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Objectif %L1</translation>
    </message>
    <message>
        <source>Get the most</source>
        <translation>Le plus haut</translation>
    </message>
</context>
<context>
    <name>qsnake::ScreenSaver</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Partie à la manette</translation>
    </message>
</context>
<context>
    <name>qsnake::SelectTool</name>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Déplacer la sélection</translation>
    </message>
    <message>
        <source>Drag a thing to move it, or an area to select it. Esc lets go.</source>
        <translation>Faites glisser un objet pour le déplacer, ou une zone pour la sélectionner. Échap la lâche.</translation>
    </message>
</context>
<context>
    <name>qsnake::SelectionCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Delete Selection</source>
        <translation>Supprimer la sélection</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Move Selection</source>
        <translation>&amp;Déplacer la sélection</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Retourner &amp;horizontalement</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Retourner &amp;verticalement</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Pivoter à &amp;gauche</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>&amp;Pivoter à droite</translation>
    </message>
    <message>
        <source>Nudge Selection</source>
        <translation>Décaler la sélection</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Vers le &amp;haut</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Vers le &amp;bas</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>Vers la &amp;gauche</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Vers la &amp;droite</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>The board grew to %1×%2 to hold the drawing.</source>
        <translation>Le plateau a été agrandi à %1×%2 pour contenir le dessin.</translation>
    </message>
    <message>
        <source>A portal is copied only if both of its ends are selected.</source>
        <translation>Un portail n’est copié que si ses deux bouts sont sélectionnés.</translation>
    </message>
    <message>
        <source>The portal’s end moves when you paste.</source>
        <translation>Le bout du portail se déplacera au collage.</translation>
    </message>
    <message>
        <source>R&amp;eplace All…</source>
        <translation>Tout r&amp;emplacer…</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Tout remplacer</translation>
    </message>
</context>
<context>
    <name>qsnake::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Settings pages</source>
        <translation>Pages des paramètres</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>More r&amp;ules</source>
        <translation>Autres &amp;règles</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>Appare&amp;nce</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>A race or daily challenge has its own rules. Yours apply elsewhere.</source>
        <translation>Un fantôme ou un défi du jour a ses propres règles. Les vôtres valent ailleurs.</translation>
    </message>
    <message>
        <source>This game keeps its rules. New ones apply to the next game.</source>
        <translation>Cette partie garde ses règles. Les nouvelles vaudront pour la suivante.</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Réglages par défaut</translation>
    </message>
</context>
<context>
    <name>qsnake::ShapeTool</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>qsnake::ShareCheckDialog</name>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stop</translation>
    </message>
    <message>
        <source>Go to Level</source>
        <translation>Aller au niveau</translation>
    </message>
    <message>
        <source>Check Before Sharing</source>
        <translation>Vérifier avant de partager</translation>
    </message>
    <message>
        <source>Levels checked</source>
        <translation>Niveaux vérifiés</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Can it be won?</source>
        <translation>Peut-on gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifié</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Injouable</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Share Anyway</source>
        <translation>Partager quand même</translation>
    </message>
    <message>
        <source>Playing each level…</source>
        <translation>Essai de chaque niveau…</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) need(s) another look.</source>
        <translation>
            <numerusform>%n niveau est à revoir.</numerusform>
            <numerusform>%n niveaux sont à revoir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stopped, with %n level(s) not checked.</source>
        <translation>
            <numerusform>Arrêté, avec %n niveau non vérifié.</numerusform>
            <numerusform>Arrêté, avec %n niveaux non vérifiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every level can be won.</source>
        <translation>Chaque niveau peut être gagné.</translation>
    </message>
    <message>
        <source>Your notes are sent too, and can be read in the editor.</source>
        <translation>Vos notes sont envoyées aussi, et peuvent être lues dans l’éditeur.</translation>
    </message>
</context>
<context>
    <name>qsnake::SizeDialog</name>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>qsnake::SnakePicker</name>
    <message>
        <source>Snake %1</source>
        <translation>Serpent %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Tab changes snake</source>
        <extracomment>Above the snakes&apos; buttons. Tab is the key. Keep it short.</extracomment>
        <translation>Tab&#xa0;: autre serpent</translation>
    </message>
</context>
<context>
    <name>qsnake::SolutionSaver</name>
    <message>
        <source>Your solution is not stored. %1</source>
        <translation>Votre solution n’est pas enregistrée. %1</translation>
    </message>
</context>
<context>
    <name>qsnake::SolutionStepper</name>
    <message>
        <source>Previous Move of the Solution</source>
        <translation>Coup précédent de la solution</translation>
    </message>
    <message>
        <source>Next Move of the Solution</source>
        <translation>Coup suivant de la solution</translation>
    </message>
    <message>
        <source>Move of the solution</source>
        <translation>Coup de la solution</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Mine</source>
        <comment>the designer&apos;s own solution</comment>
        <translation>La mienne</translation>
    </message>
    <message>
        <source>Steps through your own solution, as far as it still goes.</source>
        <translation>Parcourt votre propre solution, aussi loin qu’elle va encore.</translation>
    </message>
</context>
<context>
    <name>qsnake::SoundPage</name>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>This qsnake was built without SDL2, so it has no sound.</source>
        <translation>Ce qsnake a été compilé sans SDL2&#xa0;: il n’a donc pas de son.</translation>
    </message>
</context>
<context>
    <name>qsnake::Standings</name>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1&#xa0;: %L2</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
</context>
<context>
    <name>qsnake::StarRow</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Étoiles&#xa0;: %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>qsnake::StartTool</name>
    <message>
        <source>S&amp;tart</source>
        <comment>the place where a snake begins</comment>
        <translation>&amp;Départ</translation>
    </message>
    <message>
        <source>Add Start</source>
        <translation>Ajouter un départ</translation>
    </message>
    <message>
        <source>Place Start</source>
        <translation>Placer le départ</translation>
    </message>
    <message>
        <source>Hea&amp;ding:</source>
        <translation>Di&amp;rection&#xa0;:</translation>
    </message>
    <message>
        <source>Len&amp;gth:</source>
        <translation>&amp;Longueur&#xa0;:</translation>
    </message>
    <message>
        <source>Click to place the head, or drag from tail to head. With Shift, you add a start.</source>
        <translation>Cliquez pour placer la tête, ou glissez de la queue à la tête. Avec Maj, vous ajoutez un départ.</translation>
    </message>
</context>
<context>
    <name>qsnake::StripModel</name>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
    </message>
    <message>
        <source>no problems found</source>
        <translation>aucun problème trouvé</translation>
    </message>
    <message>
        <source>has warnings</source>
        <translation>a des avertissements</translation>
    </message>
    <message>
        <source>no quick solution found</source>
        <translation>aucune solution rapide trouvée</translation>
    </message>
    <message>
        <source>has no solution</source>
        <translation>n’a pas de solution</translation>
    </message>
    <message>
        <source>has errors</source>
        <translation>a des erreurs</translation>
    </message>
    <message>
        <source>your solution no longer works</source>
        <translation>votre solution ne fonctionne plus</translation>
    </message>
    <message>
        <source>has a shorter solution than yours</source>
        <translation>a une solution plus courte que la vôtre</translation>
    </message>
</context>
<context>
    <name>qsnake::SuggestionTool</name>
    <message>
        <source>Click or press Space to make this change. F9 goes to the next, and Esc hides them.</source>
        <translation>Un clic ou Espace fait ce changement. F9 passe au suivant, et Échap les masque.</translation>
    </message>
    <message>
        <source>Make It Harder</source>
        <translation>Corser</translation>
    </message>
</context>
<context>
    <name>qsnake::TestPlayWindow</name>
    <message>
        <source>%1 — qsnake</source>
        <translation>%1 — qsnake</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
    <message>
        <source>Esc goes back to the editor, where you can keep this as your solution.</source>
        <translation>Échap ramène à l’éditeur, où vous pourrez garder cette solution comme la vôtre.</translation>
    </message>
</context>
<context>
    <name>qsnake::TextTool</name>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xte</translation>
    </message>
    <message>
        <source>Type a text above, then click the board. The right button carves it out of a wall.</source>
        <translation>Tapez un texte ci-dessus, puis cliquez sur le plateau. Le bouton droit le creuse dans un mur.</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Taille&#xa0;:</translation>
    </message>
    <message>
        <source>Write Text</source>
        <translation>Écrire un texte</translation>
    </message>
    <message>
        <source>HI</source>
        <comment>a text to begin with</comment>
        <translation>SALUT</translation>
    </message>
    <message>
        <source>Sa&amp;ys:</source>
        <comment>the text tool&apos;s text</comment>
        <translation>Te&amp;xte&#xa0;:</translation>
    </message>
    <message>
        <source>Letters under size %1 have too few cells to be read.</source>
        <translation>Sous la taille %1, les lettres ont trop peu de cases pour être lues.</translation>
    </message>
    <message>
        <source>Letters over size %1 are too large for a board.</source>
        <translation>Au-delà de la taille %1, les lettres sont trop grandes pour un plateau.</translation>
    </message>
</context>
<context>
    <name>qsnake::ThingBar</name>
    <message>
        <source>Heading:</source>
        <translation>Direction&#xa0;:</translation>
    </message>
    <message>
        <source>Length:</source>
        <translation>Longueur&#xa0;:</translation>
    </message>
    <message>
        <source>Kind:</source>
        <translation>Type&#xa0;:</translation>
    </message>
    <message>
        <source>Change at %1</source>
        <extracomment>An undo step. %1 is a cell, such as &quot;3,4&quot;.</extracomment>
        <translation>Modifier en %1</translation>
    </message>
    <message>
        <source>Straighten</source>
        <translation>Redresser</translation>
    </message>
</context>
<context>
    <name>qsnake::TipTool</name>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Taille&#xa0;:</translation>
    </message>
    <message>
        <source>Food and pieces are always laid one cell wide.</source>
        <translation>Les fruits et les pièces se posent toujours sur une case de large.</translation>
    </message>
</context>
<context>
    <name>qsnake::ToolController</name>
    <message>
        <source>One stroke is one crate. Begin on a crate to extend it, or Shift+click to add to the last one.</source>
        <translation>Un trait, une caisse. Partez d’une caisse pour l’agrandir, ou Maj+clic pour compléter la dernière.</translation>
    </message>
    <message>
        <source>Drag from tail to head to draw the snake. Hold Shift to add another snake.</source>
        <translation>Glissez de la queue à la tête pour dessiner le serpent. Avec Maj, vous en ajoutez un autre.</translation>
    </message>
</context>
<context>
    <name>qsnake::UnreadablePage</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This level cannot be read</source>
        <translation>Ce niveau est illisible</translation>
    </message>
    <message>
        <source>It is saved as it is until you mend or remove it.</source>
        <translation>Il est enregistré tel quel jusqu’à ce que vous le répariez ou le retiriez.</translation>
    </message>
    <message>
        <source>Mend Its Text…</source>
        <translation>Réparer son texte…</translation>
    </message>
    <message>
        <source>Mend the Level</source>
        <translation>Réparer le niveau</translation>
    </message>
    <message>
        <source>The level’s text</source>
        <translation>Le texte du niveau</translation>
    </message>
    <message>
        <source>It can be read now.</source>
        <translation>Il est lisible maintenant.</translation>
    </message>
    <message>
        <source>Mend Level</source>
        <translation>Réparer le niveau</translation>
    </message>
</context>
<context>
    <name>qsnake::VerdictPanel</name>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Watch a W&amp;in</source>
        <translation>Voir une &amp;victoire</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>&amp;Go to Problems</source>
        <translation>Aller aux &amp;problèmes</translation>
    </message>
    <message>
        <source>Problems and findings</source>
        <translation>Problèmes et constats</translation>
    </message>
    <message>
        <source>Set Par to %L1</source>
        <translation>Fixer le par à %L1</translation>
    </message>
    <message>
        <source>Change Par</source>
        <translation>Modifier le par</translation>
    </message>
    <message>
        <source>From then on, par follows the shortest solution.</source>
        <translation>Le par suivra ensuite la solution la plus courte.</translation>
    </message>
    <message>
        <source>Set the Goal to %L1</source>
        <translation>Fixer l’objectif à %L1</translation>
    </message>
    <message>
        <source>A player who sometimes slips eats that many in most games.</source>
        <translation>Un joueur qui se trompe parfois en mange autant dans la plupart des parties.</translation>
    </message>
    <message>
        <source>Change Goal</source>
        <translation>Modifier l’objectif</translation>
    </message>
    <message>
        <source>A fifth more moves than the autopilot takes. It also fixes the seed, so that every player gets the same food.</source>
        <translation>Un cinquième de coups de plus que le pilote automatique. La graine est aussi fixée, pour que chacun ait la même nourriture.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stop</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>Nouvel e&amp;ssai</translation>
    </message>
    <message>
        <source>Can It Be Won?</source>
        <translation>Peut-on gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Game %1, eaten: %2</source>
        <translation>Partie %1, repas&#xa0;: %2</translation>
    </message>
    <message>
        <source>Turn Gravity On</source>
        <translation>Activer la gravité</translation>
    </message>
    <message>
        <source>Remove the Misfits</source>
        <translation>Retirer les intrus</translation>
    </message>
    <message>
        <source>Removes all that does not work with gravity.</source>
        <translation>Retire tout ce qui ne fonctionne pas avec la gravité.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Keep as My Solution</source>
        <translation>Garder ma solution</translation>
    </message>
    <message>
        <source>It stays on this computer, and is never sent with the level.</source>
        <translation>Elle reste sur cet ordinateur, et n’est jamais envoyée avec le niveau.</translation>
    </message>
</context>
</TS>
