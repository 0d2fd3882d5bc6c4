# The table of keys tries the examples of including a pack here.
format: 1
title: Examples
include: [{pack: lift}]
