"""What a trainee starts: drills, lessons, the speed run and the audition."""
