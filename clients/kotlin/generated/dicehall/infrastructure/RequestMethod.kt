// Generated from openapi/openapi.json by clients/generate.py. Do not edit.
package dicehall.infrastructure

/**
 * Provides enumerated HTTP verbs
 */
enum class RequestMethod {
    GET, DELETE, HEAD, OPTIONS, PATCH, POST, PUT
}
