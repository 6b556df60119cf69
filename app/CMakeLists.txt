add_library(qsnake_app INTERFACE)
