"""Common English given names, and their familiar forms."""

from collections import defaultdict

# A formal name, then the forms that it takes among friends.
_MALE = """
    abraham:abe,bram albert:al,bert,bertie alexander:alec,alex,alick,sandy alfred:alf,alfie,fred
    andrew:andy,drew anthony:tony archibald:archie arthur:art,artie augustus:gus
    bartholomew:bart benjamin:ben,benny,benjy charles:charley,charlie,chas,chuck
    christopher:chris,kit daniel:dan,danny david:dave,davy,davie donald:don,donnie
    edmund:ed,ned,eddie edward:ed,ned,ted,teddy,eddie,eddy edwin:ed,ned ernest:ernie
    eugene:gene francis:frank,frankie frederick:fred,freddy,freddie,fritz gabriel:gabe
    geoffrey:geoff,jeff george:georgie,georgy gerald:gerry,jerry gregory:greg harold:hal,harry
    henry:hal,harry,hank herbert:bert,bertie,herb isaac:ike jacob:jake james:jim,jimmy,jamie,jem
    jeremiah:jerry john:jack,johnny,johnnie,jock jonathan:jon joseph:joe,joey,jos joshua:josh
    kenneth:ken,kenny laurence:larry,laurie lawrence:larry,laurie leonard:len,lenny,leo
    matthew:matt,mat michael:mike,mick,micky nathaniel:nat,nate nicholas:nick,nicky
    oliver:ollie,noll patrick:pat,paddy peter:pete philip:phil,pip raymond:ray reginald:reg,reggie
    richard:dick,dickie,dicky,rick,richie robert:bob,bobby,rob,robbie,robin ronald:ron,ronnie
    samuel:sam,sammy solomon:sol stephen:steve theodore:theo,ted,teddy thomas:tom,tommy
    timothy:tim,timmy tobias:toby walter:walt,wat william:bill,billy,will,willie,willy
    aaron adam alan ambrose basil bernard brian cecil colin cyril dennis douglas edgar eric felix
    gilbert giles guy hans horace howard hugh humphrey ian ivan jasper julian julius karl lewis
    louis luke mark martin maurice miles nigel noah oscar owen paul percy ralph roger rupert
    silas simon victor vincent
"""
_FEMALE = """
    abigail:abby agatha:aggie agnes:aggie,nessie alice:allie,elsie amanda:mandy amelia:milly,millie
    ann:annie,nan,nancy anna:annie anne:annie,nan,nancy arabella:bella barbara:babs,barb
    beatrice:bea,trixie caroline:carrie,caro catherine:cathy,kate,katie,kitty,kit
    cecilia:cissy,sissy charlotte:lottie,lotty christina:chrissie,tina constance:connie
    deborah:deb,debbie dorothea:dolly,dora,dot dorothy:dolly,dot,dottie edith:edie
    eleanor:nell,nellie,nelly,nora emily:em,emmy
    elizabeth:bess,bessie,bessy,beth,betsy,betty,eliza,liz,lizzie,lizzy
    ellen:nell,nellie,nelly esther:hetty,essie evelyn:evie florence:flo,florrie,flossie
    frances:fanny,fan,fran georgiana:georgie gertrude:gertie,trudy harriet:hattie,hatty
    helen:nell,nellie,nelly henrietta:etta,hetty isabel:bella,belle isabella:bella,belle
    jane:janey,janie,jenny jennifer:jen,jenny jessica:jess,jessie josephine:jo,josie judith:judy
    katharine:kate,katie,kitty,kit katherine:kate,kathy,katie,kitty,kit letitia:letty louisa:lou
    margaret:madge,maggie,meg,peg,peggy,maisie martha:mattie,patty mary:molly,polly,mamie
    matilda:tilly,tillie,mattie patricia:pat,patsy penelope:penny priscilla:prissy prudence:prue
    rebecca:becky rose:rosie sarah:sal,sally,sadie sophia:sophie,sophy susan:sue,susie,susy
    teresa:tess,tessie victoria:vicky virginia:ginny wilhelmina:mina,minnie winifred:winnie
    ada amy augusta bertha clara daisy diana emma ethel eva eve flora grace gretel hannah ida irene
    janet joan julia laura lily lucy lydia mabel maria marian maud miriam olive olivia phoebe
    rachel ruby ruth stella sybil sylvia ursula violet
"""


def _read() -> tuple[dict[str, str], dict[str, set[str]]]:
    pronouns: dict[str, str] = {}
    formal: dict[str, set[str]] = defaultdict(set)
    for entries, pronoun in ((_MALE, "he"), (_FEMALE, "she")):
        for entry in entries.split():
            full, *familiar = entry.replace(":", ",").split(",")
            for name in (full, *familiar):
                pronouns[name] = pronoun if pronouns.get(name, pronoun) == pronoun else ""
                formal[name].add(full)
    return pronouns, dict(formal)


# The pronoun of each name, which is "" where it may be either, and the names it may stand for.
PRONOUN_OF, _FORMAL = _read()


def variant_keys(name: str) -> set[str]:
    """Two given names may be forms of one when they share a key."""
    # The stem lets "Jinks" meet "Jinksy", which no list has.
    return {name.removesuffix("ie").rstrip("ye"), *_FORMAL.get(name, ())}


def clipped_forms(name: str) -> set[str]:
    """What friends might cut a name down to, as "Sil" of "Silas"."""
    return {form for form in (name[:3], name[:4]) if form != name and form not in PRONOUN_OF}


def may_be_one_given_name(one: str, other: str) -> bool:
    """Whether two given names are the same, or one is the other's initial or familiar form."""
    if len(one) == 1 or len(other) == 1:
        return one[0] == other[0]
    return not variant_keys(one).isdisjoint(variant_keys(other))
