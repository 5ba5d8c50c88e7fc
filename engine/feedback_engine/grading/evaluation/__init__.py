"""How closely a grader agrees with a teacher, on essays that it has not seen."""
