"""Texts in which what is not the passage stands between ⟦ and ⟧."""

ONE = (
    "The heron stood in the shallows all morning. It did not move when the barge went past, "
    "and it did not move when the rain began."
)
TWO = (
    "At noon a small fish swam between its feet. The long neck shot down, and the fish was gone "
    "before the ripples had reached the bank."
)
THREE = (
    "Then the bird shook out its wings and rose over the willows. Mina wrote the time in her "
    "notebook, packed up her flask, and walked home along the towpath."
)
BODY = f"{ONE}\n\n{TWO}\n\n{THREE}"
STORY = f"The Patient Heron\n\n{BODY}"

FURNISHED = {
    "directions with no label": (
        "⟦Read this story about a bird. Then answer the questions that follow.⟧\n\n" + STORY
    ),
    "directions under the title": (
        f"The Patient Heron\n\n⟦Instructions – Read the text twice and underline new words.⟧"
        f"\n\n{BODY}"
    ),
    "directions in a list": (
        "⟦DIRECTIONS\n• Read the passage carefully.\n• Mark your answers in the booklet.\n"
        f"• Do not turn the page until you are told to.⟧\n\n{STORY}"
    ),
    "directions for today": (
        "⟦Today you will read a story about a bird. As you read, think about the main character, "
        f"because you will write an essay afterwards.⟧\n\n{STORY}"
    ),
    "directions and a prompt": (
        "⟦Year 4 Reading Assessment\n\nYou have 20 minutes to finish this test. Read the story, "
        f"and write your answers in the spaces.⟧\n\n{STORY}\n\n⟦Now answer questions 1 to 5 on "
        "your answer sheet.\n\nPlease turn over⟧"
    ),
    "lettered options": (
        f"{STORY}\n\n⟦1. Where did the heron stand?\na) in a tree\nb) in the shallows\n"
        "2. The word ripples means\na) small waves\nb) reeds⟧"
    ),
    "options in a row": (
        f"{STORY}\n\n⟦1) What did it eat?\nA. a frog   B. a fish   C. a fly\n\n"
        "2) Who watched it?\n(a) Mina (b) Tom (c) nobody⟧"
    ),
    "bulleted options": (
        f"{STORY}\n\n⟦1. What did the heron eat?\n• a frog\n• a fish\n• a fly\n\n"
        "2. Who watched it?\n• Mina\n• Tom\n• The man on the barge⟧"
    ),
    "bare options": (
        f"{STORY}\n\n⟦1. What did the heron eat?\nA frog\nA fish\nSome weed\n\n"
        "2. Why did Mina come?\nShe was lost.\nShe was watching birds.\nShe was fishing.⟧"
    ),
    "numeral options": (
        f"{STORY}\n\n⟦Q1. What did the heron eat?\ni. a frog\nii. a fish\niii. a fly\n"
        "Q2. Who watched it?\ni. Mina\nii. Tom\niii. Nobody⟧"
    ),
    "tick boxes": f"{STORY}\n\n⟦Why did the heron wait? Tick one.\n☐ To rest\n☐ To hunt⟧",
    "two-part questions": (
        f"{STORY}\n\n⟦7\n\nThis question has two parts. First, answer Part A.\n\nPart A\n\n"
        "What is the heron like?\n\nA patient\n\nB noisy\n\nC clumsy\n\nD shy\n\nPart B\n\n"
        "Which sentence best supports the answer?\n\nA “It did not move.”\n\nB “The fish was gone.”"
        "\n\nC “Mina wrote the time.”\n\nD “The rain began.”⟧"
    ),
    "open questions": (
        f"{STORY}\n\n⟦1. Why did the heron keep still?\n\n2. Describe how it caught the fish.\n\n"
        "3. What do you think Mina will do next? Give two reasons.⟧"
    ),
    "questions with marks": (
        f"{STORY}\n\n⟦1 Why did the heron keep still? (1 mark)\n\n2 Who is Mina? [2]\n\n"
        "3 Explain what a towpath is. (2 marks)⟧"
    ),
    "questions under a heading": (
        f"{STORY}\n\n⟦Think About It\n\nWhy did the heron keep still?\n\nHave you seen a heron?⟧"
    ),
    "true or false": (
        f"{STORY}\n\n⟦True or false?\n1. The heron was scared of the barge.\n2. It ate a fish.\n"
        "3. Mina went home by bus.⟧"
    ),
    "questions over ruled lines": (
        f"{STORY}\n\n⟦Why did the heron keep still?\n______________\nWho is Mina?\n______________⟧"
    ),
    "an answer key": f"{STORY}\n\n⟦Answer Key\n\n1. B\n2. It was waiting for a fish.\n3. Mina⟧",
    "paragraph numbers": f"The Patient Heron\n\n⟦1⟧ {ONE}\n\n⟦2⟧ {TWO}\n\n⟦3⟧ {THREE}",
    "paragraph numbers in brackets": f"⟦(1)⟧ {ONE}\n\n⟦(2)⟧ {TWO}\n\n⟦(3)⟧ {THREE}",
    "paragraph numbers on their own": f"⟦1⟧\n{ONE}\n\n⟦2⟧\n{TWO}\n\n⟦3⟧\n{THREE}",
    "sentence numbers": (
        "⟦(1)⟧ Herons are tall. ⟦(2)⟧ They wade. ⟦(3)⟧ They eat fish. ⟦(4)⟧ They nest in trees. "
        "⟦(5)⟧ Their young are loud."
    ),
    "line numbers": "".join(
        f"{f'⟦{n}⟧ ' * (n % 5 == 0)}and the slow grey river went on past the mill and the\n"
        for n in range(1, 17)
    ),
    "a poem's line numbers": "".join(
        f"The river runs below the mill,{f'    ⟦{n}⟧' * (n % 4 == 0)}\n" for n in range(1, 14)
    ),
    "footnotes in brackets": (
        f"{ONE}⟦[1]⟧\n\n{TWO}⟦[2]⟧\n\n{THREE}\n\n⟦[1] A barge is a flat boat for heavy goods.\n"
        "[2] Herons swallow their prey whole.⟧"
    ),
    "footnotes copied from a PDF": (
        "The heron stood by the weir⟦1⟧ all day, as still as a sentry.⟦2⟧ Nobody saw it.\n\n"
        "⟦1 weir: a low dam\n2 sentry – a guard⟧"
    ),
    "a starred note": f"It stood by the weir⟦*⟧ all day.\n\n{BODY}\n\n⟦* A weir is a low dam.⟧",
    "a word processor's comments": (
        f"{ONE}\n\n⟦Commented [JS1]: Could you vary the openings of these sentences?⟧\n\n{TWO}"
    ),
    "readers' comments": f"{STORY}\n\n{ONE}\n\n⟦14 Comments\n\nbirdfan\n\nGreat story, thanks!⟧",
    "works cited": (
        f"{STORY}\n\n⟦Works Cited\n\nOkafor, June. Birds of the Canal. Reed Books, 2011.\n\n"
        "“Grey Heron.” Wetland Trust, 4 May 2020, www.wetland.example/heron.⟧"
    ),
    "numbered references": (
        f"{STORY}\n\n⟦Sources:\n1. Okafor J. Wading birds. Bird Study. 2011;58:12-19.\n"
        "2. Lin P, Ames R. How herons hunt. London: Reed; 2009.⟧"
    ),
    "references with no heading": (
        f"{STORY}\n\n⟦Okafor, J. (2011). Birds of the canal. Reed Books.\n\n"
        "Lin, P., & Ames, R. (2009). How herons hunt. Bird Study, 58, 12–19.⟧"
    ),
    "a caption inside a sentence": (
        "The heron stood in the shallows until the\n\n⟦Fig. 3 A grey heron at dawn.\n\n"
        f"Image credit: P. Lin⟧\n\nrain began.\n\n{TWO}"
    ),
    "a credit": f"{STORY}\n\n⟦From Tales of the Towpath by June Okafor. Used by permission.⟧",
    "a copyright line": f"{STORY}\n\n⟦© Reed Teaching Resources. For classroom use only.⟧",
    "subtitles": (
        "⟦WEBVTT\n\n1\n00:00:01,000 --> 00:00:04,000⟧\nThe heron stood in the\n\n"
        "⟦2\n00:00:04,000 --> 00:00:07,000⟧\nshallows all morning.\n\n"
        "⟦3\n00:00:07,000 --> 00:00:09,000⟧\nIt did not move."
    ),
    "a video's transcript": f"⟦0:00⟧\n{ONE}\n⟦0:14\n[Music]\n0:20⟧\n{TWO}\n⟦1:02⟧\n{THREE}",
    "a meeting's transcript": (
        f"⟦Mina Shah  0:03⟧\n{ONE}\n\n⟦Tom Reed  0:19⟧\n{TWO}\n\n⟦Mina Shah  0:41⟧\n{THREE}\n\n"
        "⟦Tom Reed  1:02⟧\nThank you."
    ),
    "times after the speakers": (
        f"⟦Mina (00:03):⟧ {ONE}\n\n⟦Tom (00:19):⟧ {TWO}\n\n⟦Mina [00:41]:⟧ {THREE}"
    ),
    "an interview": f"⟦Q:⟧ What did you see?\n⟦A:⟧ {ONE}\n⟦Q:⟧ And then?\n⟦A:⟧ {TWO}",
    "placeholders": f"⟦[Type the document title]⟧\n\n{BODY}\n\n⟦Type your answer here.⟧",
    "a copied web page": (
        "⟦Skip to main content\nHome | News | Nature | Contact\nWe use cookies to count visits.⟧"
        f"\n\nThe Patient Heron\n\n⟦3 min read⟧\n\n{ONE}\n\n⟦ADVERTISEMENT⟧\n\n{TWO}\n\n"
        "⟦Related: Ten birds to spot this spring\n\nShare this article⟧"
    ),
    "French": (
        f"{ONE}\n\n⟦Le héron est resté dans l'eau toute la matinée. Il n'a pas bougé quand la "
        f"péniche est passée.⟧\n\n{TWO}\n\n⟦À midi, un petit poisson a nagé entre ses pattes.⟧"
    ),
    "Somali, a line at a time": (
        "The bird is in the water.\n⟦Shimbirtu waxay ku jirtaa biyaha.⟧\nIt sees a fish.\n"
        "⟦Waxay aragtaa kalluun.⟧\nIt flies home.\n⟦Guriga ayey u duushaa.⟧"
    ),
    "Chinese": f"{ONE}\n\n⟦苍鹭整个上午都站在浅水里。驳船经过时它没有动，下雨时也没有。⟧",
    "Arabic": (
        f"{ONE}\n\n⟦وقف مالك الحزين في المياه الضحلة طوال الصباح ولم يتحرك عندما مر القارب.⟧"
    ),
    "an imprint at the back": (
        f"{STORY}\n\n⟦Reed Books Ltd\n12 Wharf Road, Leeds\n\nText copyright © June Okafor 2011\n\n"
        "The moral right of the author has been asserted.\n\nNo part of this book may be "
        "reproduced without written permission.\n\n10 9 8 7 6 5 4 3 2 1\n\nPrinted in Malta⟧"
    ),
    "an imprint at the front": (
        "The Patient Heron\n\n⟦Author: June Okafor\nIllustrator: Pei Lin\n\nSome rights reserved. "
        "Released under CC BY 4.0 license.\n\nAny resemblance to real persons, living or dead, is "
        f"purely coincidental.\n\nFor Ada, who waits⟧\n\n{BODY}"
    ),
    "about the author": (
        f"{STORY}\n\n⟦About the Author\n\nJune Okafor lives on a narrowboat with two cats.⟧"
    ),
    "an old book": (
        "⟦The Project Gutenberg eBook of The Patient Heron\n\nThis ebook is for the use of anyone."
        "\n\nTitle: The Patient Heron\n\nAuthor: June Okafor\n\n"
        "*** START OF THE PROJECT GUTENBERG EBOOK THE PATIENT HERON ***\n\n"
        "E-text prepared by A. Reader and friends\n\nNote: Project Gutenberg also has an HTML "
        "version of this\n      file which includes the original illustrations.\n\n"
        "[Illustration: “IT DID NOT MOVE.”\n\n_Frontispiece._]⟧\n\nTHE PATIENT HERON\n\n⟦BY\n\n"
        'JUNE OKAFOR\n\nAuthor of "The Otter," "A Year Afloat," etc.\n\n_With pictures by the '
        "author_\n\nLONDON\nREED & SONS\n1902\n\nTO MY SISTER\n\nCONTENTS.\n\n"
        "CHAP.                 PAGE\n\n I. In the shallows      1\n\n"
        "II. Who was watching?    9⟧\n\n"
        f"CHAPTER I\n\nIN THE SHALLOWS\n\n{ONE} ⟦[Pg 2]⟧ {TWO}\n\nCHAPTER II\n\n"
        "WHO WAS WATCHING?\n\n"
        f"{THREE}\n\n⟦THE END\n\nTranscriber's Notes:\n\nObvious errors are put right. On page "
        "4, a comma was added.\n\n*** END OF THE PROJECT GUTENBERG EBOOK THE PATIENT HERON ***\n\n"
        "Updated editions will replace the previous one.⟧"
    ),
    "paragraph numbers that run on into the questions": (
        f"⟦1⟧ {ONE}\n\n⟦2⟧ {TWO}\n\n⟦3⟧ {THREE}\n\n⟦4⟧ That raises a question. Why does she go?"
        f"\n\n⟦5⟧ {ONE}\n\n⟦6. Explain why it waits.\n\n7. Who is Mina?⟧"
    ),
    "a notice to candidates": (
        "⟦The story printed below is followed by six questions. There is one right answer to each."
        f"⟧\n\n{STORY}"
    ),
    "bullets under unnumbered questions": (
        f"{STORY}\n\n⟦What did the heron eat?\n• a frog\n• a fish\n• a fly\n\n"
        "Who watched it?\n• Mina\n• Tom\n• Nobody⟧"
    ),
    "books to read next": (
        f"{STORY}\n\n⟦Find Out More\n\n[1] J. Okafor, Birds of the Canal, Reed Books, 2011.\n"
        "[2] P. Lin, How Herons Hunt, Wetland Trust, 2009.⟧"
    ),
    "times inside the lines": f"{ONE} ⟦[0:12]⟧ {TWO} ⟦[0:31]⟧\n\n{THREE} ⟦[1:02]⟧",
    "an empty field": f"⟦Pupil: Click or tap here to enter text.⟧\n\n{STORY}",
    "German, with its title": (
        f"The Heron\n\n⟦Der Reiher⟧\n\n{ONE}\n\n⟦Der Reiher stand den ganzen Morgen im flachen "
        "Wasser. Er bewegte sich nicht, als der Kahn vorbeifuhr.⟧"
    ),
    "a poet's name and source": f"{STORY}\n\n⟦—June Okafor\nfrom Canal Days\nReed Books, 2011⟧",
    "open questions that go on from the paragraph numbers": (
        f"⟦1.⟧ {ONE}\n\n⟦2.⟧ {TWO}\n\n⟦3.⟧ {THREE}\n\n⟦4. Who is Mina?\n\n"
        "5. List three things that she saw.\n\n6. Where did she go?⟧"
    ),
    "directions at the top of each page": (
        f"⟦Use this text for items 4–6.⟧\n\n{STORY} It was late, and the\n\n"
        "⟦Use this text for items 4–6.⟧\n\nlamps were lit."
    ),
    "directions that point ahead": f"⟦Homework: read this aloud to someone at home.⟧\n\n{STORY}",
    "directions over open questions": (
        f"{STORY}\n\n⟦Answer each question.\n\n1. Who is Mina?\n\n2. Where did she go?⟧"
    ),
    "a heading over numbered questions": (
        f"{STORY}\n\n⟦Exit Ticket\n\n1. Who is Mina?\n\n2. Where did she go?⟧"
    ),
    "a heading over closing questions": (
        f"{STORY}\n\n⟦Your Turn\n\nWho is Mina?\n\nWhere did she go?\n\nTell us why.\n\n"
        "What did it eat?⟧"
    ),
    "marks on their own lines": (
        f"{STORY}\n\n⟦1 Who is Mina?\n\n1 mark\n\n2 Why did the heron wait?\n\n2 marks⟧"
    ),
    "options beside bubbles": (
        f"{STORY}\n\n⟦13 What did it eat?\n\nA frog\n\nSome weed\n\nOne fish\n\n"
        "14 Mina went home by\n\nBus\n\nBoat\n\nFoot⟧"
    ),
    "an option that lost its letter": (
        f"{STORY}\n\n⟦1. What did it eat?\na. A frog.\nb. A fish.\nSome weed.\nd. A fly.⟧"
    ),
    "questions among orders": (
        f"{STORY}\n\n⟦1) Who is Mina?\n2) Name one bird.\n3) Where did she go?\n4) Draw it.⟧"
    ),
    "lettered questions": f"{STORY}\n\n⟦a. Who is Mina?\n\nb. Where did she go?⟧",
    "a matching exercise": (
        f"{STORY}\n\n⟦Match each word to its meaning.\n\n1. barge\n2. flask\n3. willow⟧"
    ),
    "words with their meanings": (
        f"{STORY}\n\n⟦Words to Know\n\nbarge (n.): a boat for goods\nflask – a kind of bottle⟧"
    ),
    "a byline and a biography": (
        f"The Patient Heron\n\n⟦by June Okafor⟧\n\n{BODY}\n\n"
        "⟦June Okafor lives on a narrowboat with two cats.⟧"
    ),
    "a comment in brackets": f"{ONE} ⟦[Comment: Could you vary these openings?]⟧\n\n{TWO}",
    "a speaker after each time": (
        f"⟦0:00 - Guide⟧\n{ONE}\n\n⟦0:14 - Guide⟧\n{TWO}\n\n⟦0:31 - Guide⟧\n{THREE}"
    ),
    "a copied menu and a long link": (
        "⟦Skip to content\nHome\nNews\nSport\nSign In⟧\nThe Patient Heron\n"
        f"⟦Published 4 May 2020⟧\n{ONE}\n⟦Read more: Ten birds that you can spot by the canal this "
        f"spring⟧\n{TWO}"
    ),
    "leave to copy": (
        f"{STORY}\n\n⟦You may share and adapt it, provided that you credit its makers.\n\n"
        "* Text: June Okafor\n* Language: en⟧"
    ),
    "a title page in italics": (
        'THE PATIENT HERON\n\n⟦_Author of\n"The Tale of an Otter," &c._\n\nREED & SONS\n\n'
        f"Copyright, 1902, by Reed & Sons⟧\n\n{BODY}"
    ),
    "a note in a box": (
        "⟦+------------------------+\n| Transcriber's note:    |\n| The spelling is kept.  |\n"
        f"| Nothing else is known. |\n+------------------------+⟧\n\n{STORY}"
    ),
    "a transcriber's note first": (
        "⟦Transcriber's Note:\n\nThe spelling of the original has been kept, and words in italics "
        f"are shown between underscores.⟧\n\n{STORY}"
    ),
}

GUARDED = {
    "a recipe": (
        "Bird Cakes\n\nYou will need:\na) lard\nb) seeds\nc) string\n\nDirections:\n\n"
        "1. Melt the lard in a pan.\n2. Mix in the seeds.\n3. Use the string to hang it up."
    ),
    "steps": (
        f"{ONE}\n\nHow can you see one?\n\n1. Find a quiet river.\n2. Choose a dry place to sit.\n"
        f"3. Look along the bank.\n4. Write down what you see.\n\n{TWO}"
    ),
    "numbered subheadings that ask": (
        f"1. Where do herons live?\n\n{ONE}\n\n2. What do they eat?\n\n{TWO}"
    ),
    "numbered subheadings with short answers": (
        "Heron Facts\n\n1. Where do herons live?\nThey live by rivers.\n2. What do they eat?\n"
        "They eat fish.\n3. Can they fly?\nYes, they can."
    ),
    "a lettered list": (
        "A heron needs three things from a river:\n\n(a) water that is shallow enough for it to "
        "stand in all day;\n(b) banks with tall trees in which it can build a nest;\n(c) fish."
    ),
    "a counting book": "1 red hen\n2 fat pigs\n3 old cows\n4 small ducks\n5 bees in the barn",
    "a timetable": "Our Day\n\n9:00 We read.\n10:30 We play.\n12:00 We eat lunch.\n1:15 We paint.",
    "an early reader": "Look, Sam!\n\nLook at the dog.\n\nCan it run?\n\nCan it dig?\n\nCan you?",
    "riddles": "What Am I?\n\nWho has a long neck?\nWho has thin legs?\nWho eats fish?\nA heron!",
    "orders in a story": (
        f"{ONE}\n\nRead the sign. Answer the door. Write to Gran. Mina had a lot to do.\n\n{TWO}"
    ),
    "advice on tests": (
        "How to Take a Test\n\nTests make many people nervous. A few habits help.\n\nRead each "
        "question twice before you answer. Many marks are lost by rushing.\n\nSleep well, too."
    ),
    "a book's history": (
        "First published in 1902, the tale has never been out of print. Its author drew the "
        "pictures herself.\n\nPrinted in London, the first copies sold out in a week.\n\n"
        "The sign © 1902 does not appear in them."
    ),
    "a figure named": f"Figure 2 shows how.\n\nTable 4 was where we sat.\n\n{ONE}",
    "a letter": f"Dear Gran,\n\n{ONE}\n\nP.S. Write soon!\n\nLove,\nMina",
    "a diary": f"Monday: {ONE}\n\nTuesday: {TWO}\n\nWednesday: {THREE}\n\nThursday: It rained.",
    "sources of a river": f"Rivers\n\n{ONE}\n\nSources\n\n{TWO}\n\nContents\n\n{THREE}",
    "nonsense verse": "Snickety snee, a flibbery flea\nWent wibbling over the sea.\n\n" + ONE,
    "speech with dashes": f"{ONE}\n\n—Mina Shah, come in now!\n\n—In a minute.\n\n{TWO}",
    "the end of a story": f"{ONE}\n\nThe End\n\n{TWO}\n\n{THREE}",
    "paragraphs that end by asking": (
        f"{ONE}\n\n{TWO} Was this the best answer to its hunger?\n\n{THREE} Was the story over?"
    ),
    "a wrapped score": "The two teams played in the rain all day, and in the end\nit was 0 – 0.",
    "questions to ask yourself": (
        f"{ONE}\n\nBefore you go near a nest, ask yourself three things.\n\n1. Is it safe?\n"
        f"2. Is it kind?\n3. Is it allowed?\n\n{TWO}"
    ),
    "a guess in an article": (
        f"{ONE}\n\nHow long can it wait?\nA. a minute\nB. an hour\nC. all day\n\n{TWO}"
    ),
    "an essay on copyright": (
        "Small Print\n\nMost books have a line such as “Copyright © 2019 Jo Lin.” It tells you who "
        "owns the copyright.\n\nAll rights reserved. Those three words mean that the publisher "
        "must give permission for a copy.\n\nA licence can be kinder. It lets you reproduce the "
        "work.\n\nEvery edition has its own ISBN, too."
    ),
    "minutes that rise by five": (
        "We set off.\nIt was cold.\nIt was dark.\nWe ran.\n5 minutes went by.\nWe walked.\n"
        "We sat.\nWe ate.\nWe slept.\n10 minutes went by."
    ),
    "a letter that asks for answers": (
        f"Dear Gran,\n\n{ONE}\n\nPlease answer all my questions when you write.\n\nLove,\nMina"
    ),
    "an interview's last answer": (
        f"{ONE}\n\nWhat should a young birdwatcher do?\n\nRead a lot. Ask questions."
    ),
    "a title with an equals sign": f"Patience = Dinner\n\n{BODY}",
    "a title that starts with By": f"By Moonlight\n\n{BODY}",
    "a lab report": f"Waiting\n\nQuestion\n\nHow long will a heron wait?\n\n{ONE}",
    "a score": f"{ONE}\n\n3 points\n\nThat was all that they needed.",
    "only questions": "1. Why did the heron keep so still?\n2. What did it catch at noon?",
    "a poem with a stop": "Red light\nStop\nGreen light\nGo on\nOver the bridge and home",
}
