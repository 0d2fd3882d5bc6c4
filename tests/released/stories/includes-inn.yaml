format: 1
include: inn
title: Built on a pack
