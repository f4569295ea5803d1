rootProject.name = "dicehall-client"
