plugins {
    kotlin("jvm") version "2.3.0"
    `java-library`
    `maven-publish`
}

group = "dicehall"
version = "1.0.0"

repositories { mavenCentral() }

dependencies {
    api("com.google.code.gson:gson:2.10.1")
    api("com.squareup.okhttp3:okhttp:4.12.0")
    api("org.jetbrains.kotlinx:kotlinx-coroutines-core:1.8.0")
}

java { targetCompatibility = JavaVersion.VERSION_11; sourceCompatibility = JavaVersion.VERSION_11 }

kotlin {
    compilerOptions { jvmTarget.set(org.jetbrains.kotlin.gradle.dsl.JvmTarget.JVM_11) }
    sourceSets["main"].kotlin.srcDir("generated")
    sourceSets["test"].kotlin.srcDir("example")
}

tasks.register<JavaExec>("example") {
    classpath = sourceSets["test"].runtimeClasspath
    mainClass.set("example.ExampleKt")
}

publishing { publications.create<MavenPublication>("client") { from(components["java"]) } }
