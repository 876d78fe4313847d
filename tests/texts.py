"""Texts written for the tests."""

from readlevel_gui.locations import RESOURCES

EARLY_STORY, ARTICLE, WORKSHEET, ESSAY = (
    (RESOURCES / "samples" / f"{name}.txt").read_text("utf-8")
    for name in ("early-story", "science-article", "worksheet", "history-essay")
)

STORY = """\
Tom had never been on a boat before. He stood at the rail and watched the town get smaller, \
while his sister Anna counted the gulls that followed them out of the harbor.

"Are you scared?" Anna asked.

"No," said Tom, although he was holding the rail so tightly that his fingers hurt.

Their grandfather came up from the cabin with three mugs of cocoa. He didn't say anything about \
the fingers. Instead he pointed to a dark shape on the water, a long way off. Tom thought it was \
a rock until it rolled over and blew a cloud of spray into the air.

"That's a whale!" Anna shouted. Tom leaned out to see it better, and he forgot all about the rail.
"""

BEAVERS = """\
Beavers live in streams and ponds. They have big orange teeth that never stop growing. A beaver \
can chew through a small tree in a few minutes. It drags the branches into the water and packs \
them with mud. Soon the stream backs up and a pond forms. In the middle of the pond the family \
makes a lodge. The door is under the water, so foxes cannot get in. A beaver has a wide, flat \
tail. When danger is near, it slaps the water with its tail. The other beavers hear the splash \
and dive. In winter they stay inside and eat the bark that they saved.
"""

VOLCANOES = """\
A volcano is an opening in the crust of the Earth. Deep underground, rock is so hot that it \
melts. This melted rock is called magma. Because magma is lighter than the solid rock around it, \
it slowly rises toward the surface. Gas trapped inside it builds up pressure, much like the \
bubbles in a shaken bottle of soda. When the pressure becomes too great, the volcano erupts. \
Magma that reaches the surface is known as lava. Some eruptions are gentle, and the lava flows \
down the slopes in glowing rivers. Others are violent explosions that throw ash high into the \
sky. Over many years, layers of lava and ash can build a mountain.
"""

PLAIN_PHOTOSYNTHESIS = """\
Plants make their own food. This is called photosynthesis. It happens in the leaves. Leaves take \
in light. The light comes from the sun. Roots take in water. The water goes up the stem. Leaves \
take in air too. Air has carbon dioxide in it. The leaf mixes these things. It uses them to make \
sugar. Sugar is food for the plant. The food helps it grow. The leaf also makes oxygen. It lets \
the oxygen out. We need oxygen to live. So plants help us all.
"""

TANGLED_PUPPIES = """\
That puppies, whose apparently inexhaustible appetite for play is so frequently mistaken by \
those who have not had occasion to raise one for mere frivolity, should sleep for the greater \
part of the day is a circumstance which, however much it may disappoint the children to whom \
they have been given, admits of a straightforward explanation. Inasmuch as growth, of which a \
prodigious quantity must be accomplished within a few months, proceeds chiefly during repose, \
the puppy that is perpetually roused, notwithstanding the affection with which the rousing is \
undertaken, is deprived of precisely that upon which its eventual vigor, to say nothing of the \
sweetness of its temper, must ultimately depend.
"""

POEM = """\
The wind came down the road today
And blew the yellow leaves away.
It shook the gate, it rang the bell,
It dropped my hat into the well.

It pulled the washing off the line
And tossed it in the tallest pine,
And when it had no more to do
It sighed, and went, and left us blue.
"""

SPANISH = """\
Los castores viven en los ríos y en los lagos. Tienen dientes grandes que nunca dejan de crecer. \
Con ramas y barro construyen una casa en medio del agua, donde pasan todo el invierno.
"""

PLAIN_ADULT_STORY = """\
I didn't call her back. It wasn't that I was angry, or not only that. I'd been sitting in the
car outside the bank for most of an hour, with the papers on the seat and the heater off, and I
couldn't think of one thing to say that she hadn't heard from me before.

"You sold it," she'd said. "Didn't you?"

I had. We'd bought the place the year we lost the baby, and I'd told myself that it would give us
something to do with our hands, and for a while it did. Then it didn't. She slept upstairs. I
drank, though not so much that anyone at work would've known, and I got good at coming home late.

A man knocked on the glass. He wanted my spot. I told him I'd be a minute, and I wasn't.
"""
