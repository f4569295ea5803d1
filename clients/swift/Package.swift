// swift-tools-version:6.0

import PackageDescription

let package = Package(
    name: "Dicehall",
    platforms: [.iOS(.v16), .macOS(.v13), .tvOS(.v16), .watchOS(.v9)],
    products: [
        .library(name: "Dicehall", targets: ["Dicehall"]),
        .executable(name: "example", targets: ["Example"]),
    ],
    targets: [
        .target(name: "Dicehall", path: ".", exclude: ["Example", "README.md"], sources: ["Sources", "generated"]),
        .executableTarget(name: "Example", dependencies: ["Dicehall"], path: "Example"),
    ]
)
