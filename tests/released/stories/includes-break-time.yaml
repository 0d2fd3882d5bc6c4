format: 1
include: break-time
title: Built on a pack
