# The table of keys tries here the examples that replace a whole section.
format: 1
title: Examples
characters: {Ada: {mind: affect}}
actions: {wait: {roles: [agent]}}
