"""Classes, rosters, and a class's house rules, stakes and syllabus."""
