"""An article, and a faithful rewrite that splits, merges, rounds and explains."""

ARTICLE = """\
Mount St. Helens is a volcano in the state of Washington, and it is still active today. In May \
1980 it erupted violently, killing 57 people and flattening 230 square miles of forest. Few \
residents had expected an explosion of that magnitude.

The eruption began when magma accumulated beneath the northern slope. As the pressure increased, \
the slope swelled outward. An earthquake then loosened it. The slope collapsed. The magma escaped \
sideways, which surprised the geologist David Johnston and his colleague Harry Glicken.

Ash drifted eastward for several days and settled on farms in Idaho and Montana. Farmers \
discovered that the ash clogged their machinery, although it eventually enriched the soil.

Scientists now monitor the magma with instruments that detect tiny earthquakes. Approximately \
487,000 visitors travel to the mountain annually to observe how the forest is recovering.
"""

REWRITE = """\
Mount St. Helens is a volcano in Washington. It is still active today. In May 1980 it erupted. \
It killed fifty-seven people. It also flattened 230 square miles of forest. Not many people had \
expected such a big explosion.

The eruption began when magma built up under the northern slope. Magma is melted rock deep under \
the ground. As the pressure increased, the slope swelled out. Then an earthquake loosened the \
slope, and it collapsed. The magma escaped sideways. This surprised the geologist David Johnston \
and his colleague Harry Glicken.

Ash drifted east for several days. It settled on farms in Idaho and Montana. Farmers found that \
the ash clogged their machines. But in the end it made the soil richer.

Scientists now watch the magma with tools that detect tiny earthquakes. About half a million \
visitors go to the mountain each year. They see how the forest is recovering.
"""
