# Gson fills the models by reflection.
-keep class dicehall.models.** { *; }
-keepattributes Signature
-keep class * extends com.google.gson.reflect.TypeToken
-keep class com.google.gson.reflect.TypeToken
