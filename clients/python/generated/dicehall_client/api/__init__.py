# Generated from openapi/openapi.json by clients/generate.py. Do not edit.
"""Contains methods for accessing the API"""
