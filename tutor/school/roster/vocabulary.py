"""The English and Latvian words by which a roster is read. To have another heading or role understood, add it here."""

from enum import Enum, auto
from itertools import permutations


class Meaning(Enum):
    FIRST_NAME = auto()
    SURNAME = auto()
    NAME = auto()
    PERSON = auto()  # such as "Student", which may also be a title or a role
    EMAIL = auto()
    ID = auto()
    CODE = auto()  # which may be an id
    NUMBER = auto()  # which may only count the rows
    ROLE = auto()
    JOINED = auto()  # each row is a visit to a meeting
    SENT = auto()  # each row is a response to a form


def _list(text: str) -> list[str]:
    return text.split()


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Headings are compared without case, accents, spaces or signs, so they are written so here.
_PEOPLE = """
    student trainee participant employee staff learner pupil dealer attendee candidate member person player worker
    associate emp colleague teammember crewmember staffmember newhire respondent registrant
"""
_PEOPLE_IN_LATVIAN = "student dalibniek audzekn darbiniek kursant skolen diler macekl izglitojam apmacam speletaj"
PEOPLE = [
    *(word + ending for word in _PEOPLE.split() for ending in ("", "s")),
    *(stem + ending for stem in _PEOPLE_IN_LATVIAN.split() for ending in ("s", "is", "ais", "i", "ie", "a", "u")),
]
_FIRST_NAME = _list("firstname firstnames givenname givennames forename forenames christianname first fname имя")
_SURNAME = _list("surname surnames lastname lastnames familyname last lname uzvards uzvardi фамилия")
_PAIRS = map("".join, permutations([*_FIRST_NAME, *_SURNAME, "name", "vards", "vardi"], 2))
_BOTH_NAMES = [pair for pair in _PAIRS if pair not in ("firstname", "lastname")]

# Where two columns have one meaning, the heading that comes first here is read.
HEADINGS = {
    Meaning.FIRST_NAME: _FIRST_NAME,
    Meaning.SURNAME: _SURNAME,
    Meaning.NAME: [
        *_list("name names fullname fullnames userfullname displayname name1 name2"),
        *_list("vards vardi pilnsvards pilnaisvards фио katevisauc kajussauc"),
        *_BOTH_NAMES,
    ],
    Meaning.PERSON: PEOPLE,
    Meaning.EMAIL: _list("""
        email emails emailaddress emailid mail mailaddress useremail useremailaddress epasts epasti epasta epastaadrese
        elektroniskaispasts elektroniskapastaadrese email1 email2 emailwork emailprimarywork
    """),
    Meaning.ID: _list("""
        idnumber idno idnr idnum idnumurs idcode idkods orgdefinedid id identifier identifikators badge personaskods
    """),
    Meaning.CODE: _list("code kods"),
    Meaning.NUMBER: _list("no nr num number numurs"),
    Meaning.ROLE: _list("role roles role1 rolename courserole loma lomas usertype enrollmenttype enrolmenttype"),
    Meaning.JOINED: _list("""
        joined jointime timejoined firstjoin firstjoined firstseen firstseenat duration totalduration inmeetingduration
        useraction pievienosanas pievienosanaslaiks
    """),
    Meaning.SENT: _list("""
        timestamp starttime completiontime submitted submittedon submittedat laikazimogs laikaspiedogs sakumalaiks
        pabeigsanaslaiks submitteddatetime time attempt attemptno
    """),
}
# A form's heading is its question: "What is your name?"
FILLERS = _set("what whats is please enter write your the and ludzu ievadi ievadiet tavs tava tavu jusu un")
# Before "number", "code" or "id", these make an id.
KINDS_OF_ID = _set("""
    user uniqueuser badge card personnel payroll personal file reg registration roll apliecibas matrikulas tabeles identifikacijas
""")
# "Payroll Name" and "Work e-mail" are the trainee's. With one of these words in front, they are not.
OTHER_OWNERS = _set("""
    user login nick middle maiden parent parents guardian mother father emergency contact manager managers supervisor
    instructor instructors teacher teachers trainer host organizer organiser course class group team section department
    dept company employer organization organisation school location site room job file report sheet quiz test exam game
    assignment item question meeting webinar event session topic form response submission attempt order ticket
    transaction device name by to no not vecaka vecaku otrais lietotaja skolotaja pasniedzeja kursa grupas
""")

# The rest are compared with their accents. One in capitals must be written so, since Ta is a surname.
STAFF_ROLES = _set("""
    instructor teacher trainer tutor lecturer professor faculty facilitator examiner coach mentor TA assistant grader organizer
    editingteacher coursecreator organiser host cohost moderator owner admin administrator manager designer builder creator observer
    pasniedzējs pasniedzēja skolotājs skolotāja treneris trenere lektors lektore instruktors instruktore organizators
    organizatore rīkotājs rīkotāja līdzrīkotājs līdzorganizētājs organizētājs administrators administratore īpašnieks
""")
# As in "Non-editing teacher" and "Co-host".
ROLE_QUALIFIERS = _set("co non editing teaching course lead head senior meeting alternative dealer poker me")
# What a meeting adds in brackets after a name.
GUEST_TAGS = _set("guest external unverified me presenter attendee he him she her they them viesis ārējs nepārbaudīts")
STUDENT_ROLES = _set("""
    student s learner trainee dealer pupil access students studente kursants kursante skolēns audzēknis dīleris
""")
YES = _set("yes y true jā")
STAFF_TITLES = _set("instructors teachers trainers tutors organizers organisers hosts pasniedzēji skolotāji")
SUMMARY_TITLES = _set("summary overview statistics totals legend kopsavilkums apzīmējumi")

# A name made only of these is a test account.
TEST_ACCOUNT_WORDS = _set("""
    test testa tests demo preview sample dummy guest student students learner user zzstudent zzdemo zztest lietotājs
""")
# A name with one of these is a program or a device.
MACHINE_WORDS = _set("previewuser notetaker fireflies otterpilot iphone ipad android samsung")

# A row that begins with one of these is nobody, whatever follows.
SIGN_OFFS = _set("""
    total totals subtotal generated exported printed prepared instructor signature kopā pavisam pasniedzējs
    pasniedzēja paraksts sagatavoja sagatavots izdrukāts eksportēts
""")
# Nobody is called any of these.
TITLE_WORDS = _set("""
    total group roster trainees students participants players classmates attendees learners attendance report export intake cohort instructor
    instructors kopā skaits saraksts saraksti grupa grupas dalībnieki dalībnieku audzēkņi audzēkņu kursanti kursantu
""")
# Somebody may be called one of these, but not two.
LABEL_WORDS = (
    TITLE_WORDS
    | STAFF_TITLES
    | SUMMARY_TITLES
    | _set("""
        class list course school count sum average averages page end of note notes date dates source teacher trainer
        dealer dealers casino poker stud card training morning evening shift week name names email mail id number
        people rows records updated created point points possible maximum minimum median overall highest lowest score
        scores grade grades weight range due time duration present absent result results topic topics room lesson
        lessons session sessions quiz exam assignment assignments question questions title status subject hours item
        description confidential downloaded deviation standard attended responses grand value performance feedback
        user scoring department dept accuracy correct incorrect answers attempts played hosted started ended game type meeting organizer organiser
        kurss kursi kursu klase klases skola datums lapa piezīme piezīmes avots dīleri dīleru mācības rīta vakara maiņa
        skolotājs skolotāja punkti maksimālais maksimālie vidēji vidējais vidējā vērtējums atzīme stunda stundas tēma
        laiks kavējumi apmeklējums telpa nodarbība
    """)
)
# People are called these too.
STATISTICS = _set("max min mean avg mark marks")
PARTICLES = _set("van von de der den del da di do du das dos dela la las le los el al bin binti ibn ter ten y")
